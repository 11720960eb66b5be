import { expect, it } from 'vitest';
import { bookmarksFile, chatgptChat, claudeChat, march } from '../../../tests/fixtures/exports';
import { chosenOf } from '../../../tests/support/importing';
import { assistant, chat, found, testMemory, user } from '../../../tests/support/memory';
import { captureLimits } from '../../core/capture-limits';
import { recall } from '../../memory/recall/recall';
import { acceptProposedNote } from './accept-proposed-note';
import { batchesOf } from './batches';
import { runImport } from './run-import';
import { emptyTally } from './tally';

const agreed = { agreed: true, paused: false, mode: 'everywhere', excluded: [], allowed: [] };

async function importInto(memory, files, { settings = agreed, offTheRecordToo = false, bringBack } = {}) {
  const parts = {
    remember: (...given) => memory.sources.remember(...given),
    settings: () => settings,
    offTheRecordToo,
    bringBack,
  };
  let last = { tally: emptyTally, proposedNotes: [] };
  for await (const state of runImport(batchesOf(chosenOf(files), 0), emptyTally, parts)) last = state;
  const counts = Object.fromEntries(Object.entries(last.tally.counts).filter(([, count]) => count > 0));
  return { counts, reasons: last.tally.reasons, proposedNotes: last.proposedNotes, forgotten: last.forgotten };
}

const sourceWith = async (memory, text) => memory.sources.read((await recall({ text }, memory)).cards[0].sourceId);

it('counts each conversation once, keeps its date, and adds nothing the second time', async () => {
  const { memory } = await testMemory();
  const list = [
    chatgptChat('a', ['Which flour?', 'Rye.']),
    chatgptChat('b', ['']),
    chatgptChat('c'.repeat(300), ['Hi']),
  ];
  expect((await importInto(memory, { 'a.json': list })).counts).toEqual({ imported: 1, empty: 1, failed: 1 });
  expect((await importInto(memory, { 'a.json': list })).counts).toEqual({ present: 1, empty: 1, failed: 1 });
  expect((await sourceWith(memory, 'flour')).turns.map(({ at }) => at)).toEqual([march, march + 60_000]);

  const later = [chatgptChat('a', ['Which flour?', 'Rye.', 'Why?'])];
  expect((await importInto(memory, { 'a.json': later })).counts).toEqual({ updated: 1 });
  await memory.forgetting.forget([(await sourceWith(memory, 'flour')).id]);
  expect((await importInto(memory, { 'a.json': later })).counts).toEqual({ leftOut: 1 });
  expect(memory.index.size().sources).toBe(0);
});

it('brings back the forgotten conversations that the user picks, and no others', async () => {
  const { memory } = await testMemory();
  const files = { 'a.json': [chatgptChat('a', ['Which flour?', 'Rye.']), chatgptChat('b', ['Which oven?', 'Any.'])] };
  await importInto(memory, files);
  await memory.forgetting.forget([(await sourceWith(memory, 'flour')).id, (await sourceWith(memory, 'oven')).id]);
  const [first, second] = (await importInto(memory, files)).forgotten;
  expect((await importInto(memory, files, { bringBack: new Set([first.key]) })).counts).toEqual({ imported: 1 });
  expect((await sourceWith(memory, 'flour')).turns).toHaveLength(2);
  expect(await importInto(memory, files)).toMatchObject({ counts: { present: 1, leftOut: 1 }, forgotten: [second] });
});

it.each([
  ['chatgpt:a', ['a-2', 'a-2:answer'], chatgptChat],
  ['claude:a', ['turn-2', 'turn-3'], claudeChat],
  ['claude:a', ['made-up-1', 'made-up-2'], claudeChat],
])('completes %s, captured live as %j, without a duplicate', async (conversation, [prompt, answer], exported) => {
  const { memory } = await testMemory();
  const live = [user(prompt, 'How long does it bake?'), assistant(answer, 'About an hour, on a stone.')];
  await memory.sources.remember([
    chat(live, { conversation, madeUpIds: prompt.startsWith('made') ? 'sent' : undefined }),
  ]);
  const texts = ['Which flour?', 'Rye.', 'How long does it bake?', 'About **an hour**, on a stone.'];
  expect((await importInto(memory, { 'a.json': [exported('a', texts)] })).counts).toEqual({ updated: 1 });
  const { turns } = await sourceWith(memory, 'flour');
  expect(turns.map(({ text }) => text.replaceAll('*', ''))).toEqual(texts.map((text) => text.replaceAll('*', '')));
  expect(memory.index.size().sources).toBe(1);
});

it('keeps all of a conversation that is too long for one source', async () => {
  const { memory } = await testMemory();
  const texts = [
    `${'-'.repeat(captureLimits.partLength)} marzipan`,
    ...Array(captureLimits.turns).fill('More.'),
    'Nougat.',
  ];
  const files = { 'a.json': [claudeChat('a', texts)] };
  expect((await importInto(memory, files)).counts).toEqual({ imported: 1 });
  expect((await sourceWith(memory, 'marzipan')).title).toBe('Sample a (part 2)');
  expect((await sourceWith(memory, 'nougat')).title).toBe('Sample a (part 3)');
});

it('applies site rules to links, even while paused', async () => {
  const { memory } = await testMemory();
  const urls = ['https://a.example/', 'https://news.b.example/', 'https://mail.google.com/', 'https://'];
  const files = { b: bookmarksFile(urls.map((url) => `<DT><A HREF="${url}">Link</A>`).join('')) };
  const { counts } = await importInto(memory, files, {
    settings: { ...agreed, paused: true, excluded: ['b.example'] },
  });
  expect(counts).toEqual({ imported: 1, leftOut: 2, failed: 1 });
  expect(memory.index.sites()).toEqual([{ site: 'a.example', sources: 1 }]);
});

it('imports nothing before the user agrees, and an unremembered chat only when asked to', async () => {
  const { memory } = await testMemory();
  const files = { 'a.json': [chatgptChat('a', ['Hello'], { is_do_not_remember: true })] };
  await expect(importInto(memory, files, { settings: { ...agreed, agreed: false } })).rejects.toThrow(
    'until you agree',
  );
  expect((await importInto(memory, files)).counts).toEqual({ leftOut: 1 });
  expect((await importInto(memory, files, { offTheRecordToo: true })).counts).toEqual({ imported: 1 });
});

it('offers the latest instructions, and stores them once, only when accepted', async () => {
  const { memory } = await testMemory();
  const told = (id, user_instructions, create_time) =>
    chatgptChat(id, [{ content: { content_type: 'user_editable_context', user_instructions } }], { create_time });
  const list = [told('a', 'Use ounces.', 1.6e9), told('b', 'Use grams.', 1.7e9), told('c', 'Use cups.', 1.5e9)];
  const { proposedNotes } = await importInto(memory, { 'a.json': list });
  expect(proposedNotes.map(({ text }) => text)).toEqual(['Use grams.']);
  expect(memory.index.size().sources).toBe(0);

  const accept = () => acceptProposedNote(proposedNotes[0], (captures) => memory.sources.remember(captures));
  await accept();
  await accept();
  expect(await found(memory, 'grams')).toEqual(['Use grams.']);
  await memory.forgetting.forget([(await sourceWith(memory, 'grams')).id]);
  await accept();
  expect(await found(memory, 'grams')).toEqual(['Use grams.']);
});

it('titles a Markdown file by its heading, and counts a blank file as empty', async () => {
  const { memory } = await testMemory();
  const { counts } = await importInto(memory, { 'a.md': '# Loaves\n\nKnead the rye.', 'b.txt': ' \n' });
  expect(counts).toEqual({ imported: 1, empty: 1 });
  expect(await sourceWith(memory, 'knead')).toMatchObject({ kind: 'document', title: 'Loaves', capturedAt: march });
});
