import { expect, test } from '@playwright/test';
import { judgePage } from '../../lib/sites/private-pages/judge';
import { readPages } from '../../scripts/eval/private-pages';
import { ordinaryPages } from '../fixtures/private-pages/ordinary';
import { htmlOf } from '../fixtures/private-pages/parts';
import { privatePages } from '../fixtures/private-pages/private';
import { recordPages } from '../fixtures/private-pages/records';

const knownMisses = [
  // Notes in prose have no shape, and a card's bill has that of a list of orders.
  'https://mind.example/client/sessions/14 is health, but was taken for private',
  'https://cartao.example/fatura/05 is money, but was taken for private',
  // It shows no sign that its reader is signed in.
  'https://notes.example/w/acme/Board-meeting-9f2c is private, but was taken for ordinary',
  // Read while signed in, these show just what a private page does.
  'https://oldboard.example/viewtopic.php?t=41 is ordinary, but was taken for private',
  'https://daily.example/search?q=floods is ordinary, but was taken for private',
];

test('tells records, private pages and public ones apart', async () => {
  const samples = [...recordPages, ...privatePages, ...ordinaryPages];
  const read = await readPages(
    samples.map((each) => ({ id: each.url, url: each.url, read: async () => htmlOf(each) })),
  );
  const misjudged = samples.flatMap(({ is, url, noStore = false, noIndex = false }) => {
    const page = { ...read[url], url };
    const { isPrivate, record } = judgePage(page, page.clues, { noStore, noIndex });
    const judged = record ?? (isPrivate ? 'private' : 'ordinary');
    return judged === is ? [] : [`${url} is ${is}, but was taken for ${judged}`];
  });
  expect(misjudged).toEqual(knownMisses);
});
