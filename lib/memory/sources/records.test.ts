import { expect, it } from 'vitest';
import { day, found, testMemory, today } from '../../../tests/support/memory';
import type { Capture, CapturedTurn } from '../../core/capture';

const url = 'https://claude.ai/chat/one';
const said = (text: string, at: number): CapturedTurn => ({ id: text, author: 'self', text, at });
const chat = (turns: CapturedTurn[], at: number): Capture => {
  return { kind: 'chat', conversation: 'claude:one', url, title: '', turns, whole: true, at };
};
const report = (chatUrl: string, text: string): Capture => {
  return { kind: 'document', url: `${chatUrl}#/report/Plan`, title: 'Plan', pages: [text], at: today - day };
};

it('forgets a chat with its reports, and brings both back', async () => {
  const { memory } = await testMemory();
  await memory.sources.remember([chat([said('Hello', today - day)], today - day)]);
  const ids = memory.timeline.sourceIds({});
  await memory.sources.remember([report(url, 'Tides of Fundy'), report(`${url}-more`, 'Tides of Severn')]);
  const forgotten = await memory.forgetting.forget(ids);
  expect(await found(memory, 'tides')).toEqual(['Tides of Severn']);
  await memory.forgetting.undo(forgotten);
  expect(memory.index.size().sources).toBe(3);
});

it('takes from the export of a forgotten chat only what was said since', async () => {
  const { memory } = await testMemory();
  const old = said('Tides of Fundy', today - day);
  await memory.sources.remember([chat([old], today - day)]);
  await memory.forgetting.forget(memory.timeline.sourceIds({}));
  await memory.sources.remember([chat([old, said('Tides of Severn', today + day)], today + day)]);
  expect(await found(memory, 'tides')).toEqual(['Tides of Severn']);
});
