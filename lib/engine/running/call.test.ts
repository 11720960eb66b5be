import { expect, it, vi } from 'vitest';
import { page, testMemory } from '../../../tests/support/memory';
import { addToInbox } from '../../store/inbox';
import { callWrapper } from './call';
import { Upkeep } from './upkeep';

async function running() {
  const { memory, profile } = await testMemory();
  const announce = vi.fn();
  const upkeep = new Upkeep(memory, announce);
  await upkeep.started;
  return { memory, database: profile.database, announce, call: callWrapper(memory, upkeep, announce) };
}

it('waits for no more than a call asks for', async () => {
  const { memory, database, call } = await running();
  const sources = (waitsFor) => call({ waitsFor }, () => memory.index.size().sources)();
  await addToInbox(database, await database.public.get('inboxKey'), page('waiting', 'Still in the inbox.'));
  let finish = (_) => undefined;
  const slowChange = new Promise((resolve) => {
    finish = resolve;
  });
  void memory.changes.run(() => slowChange);
  void memory.sources.remember([page('queued', 'Behind a slow change.')]);

  const afterChanges = sources('changes');
  expect([await sources('keywords'), await sources('loading')]).toEqual([0, 0]);
  finish();
  expect([await afterChanges, await sources('inbox')]).toEqual([1, 2]);
});

it('announces what a call may have changed, also when it fails', async () => {
  const { announce, call } = await running();
  const failing = call({ waitsFor: 'loading', announces: ['sources', 'sharing'] }, () =>
    Promise.reject(new Error('Half done.')),
  );
  await expect(failing()).rejects.toThrow('Half done.');
  expect(announce.mock.calls.flat()).toEqual(expect.arrayContaining(['sources', 'sharing']));
});
