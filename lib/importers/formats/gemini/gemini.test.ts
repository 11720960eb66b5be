import fc from 'fast-check';
import { expect, it } from 'vitest';
import { march } from '../../../../tests/fixtures/exports';
import { read, said } from '../../../../tests/support/importing';
import { answerText } from './answer-text';
import { readTakeoutHtml } from './html';
import { localDate } from './local-date';

const link = (id) => `https://gemini.google.com/app/${id}`;
/** Newest first. */
const log = [
  { title: 'Prompted\u00a0How long?', answer: '<p>An hour.</p>', minute: 4, chat: 'aa' },
  { title: '送信したメッセージ: 天気は', answer: '<p>晴れ</p>', minute: 3, chat: 'bb' },
  { title: 'Gave feedback', minute: 2 },
  { title: 'Eingegeben: Hallo', answer: '<p>Servus</p>', minute: 1 },
  { title: 'Searched for rye', product: 'Search', minute: 1 },
  {
    title: 'Prompted Which flour?\nJan 1, 2020, 1:00:00 AM UTC',
    answer: '<p>Rye &amp; <b>spelt</b>.</p>',
    minute: 0,
    chat: 'aa',
  },
];

const asJson = log.map(({ title, answer, minute, chat, product = 'Gemini Apps' }) => ({
  header: product,
  title,
  time: new Date(march + minute * 60_000 + 250).toISOString(),
  details: chat && [{ url: link(chat) }],
  safeHtmlItem: answer && [{ html: answer }],
}));

const asHtml = `<html><head><style>${'.outer-cell{}'.repeat(12_000)}</style></head><body><div class="mdl-grid">${log
  .map(
    ({ title, answer = '', minute, chat, product = 'Gemini Apps' }) =>
      `<div class="outer-cell mdl-cell"><div class="mdl-grid"><div class="header-cell"><p class="mdl-typography--title">${product}<br></p></div><div class="content-cell mdl-typography--body-1">${title.replace('\n', '<br>')}<br>Attached 1 file.<br>- <a href="a.png">a.png</a><br>Mar 5, 2024, 10:0${minute}:00\u202fAM CET<br>${answer}</div><div class="content-cell mdl-typography--body-1 mdl-typography--text-right"></div><div class="content-cell mdl-typography--caption">${product}${chat ? `<a href="${link(chat)}">Chat</a>` : ''}</div></div></div>`,
  )
  .join('')}</div></body></html>`;

it.each([
  ['JSON', asJson],
  ['HTML', asHtml],
])('groups Takeout’s %s by conversation, oldest turn first', async (_, file) => {
  const { captures, empty, failures } = await read({ MinAktivitet: file });
  expect(captures.map(said)).toEqual([
    ['self: 天気は', 'assistant: 晴れ'],
    ['self: Eingegeben: Hallo', 'assistant: Servus'],
    [
      'self: Which flour?\nJan 1, 2020, 1:00:00 AM UTC',
      'assistant: Rye & spelt.',
      'self: How long?',
      'assistant: An hour.',
    ],
  ]);
  expect(captures[2]).toMatchObject({ conversation: 'gemini:aa', url: link('aa'), title: 'Which flour?' });
  expect(Math.floor(captures[2].at / 1000)).toBe(march / 1000 + 240);
  expect([empty.length, failures]).toEqual([1, []]);
});

it('names conversations and turns alike in JSON and HTML', async () => {
  const names = async (file) =>
    (await read({ a: file })).captures.map(({ conversation, turns }) => [conversation, turns.map(({ id }) => id)]);
  expect(await names(asHtml)).toEqual(await names(asJson));
});

it('finds the same records in HTML however it is chunked', async () => {
  const html = asHtml.replace(/<style>.*<\/style>/, '');
  const { items: expected } = await read({ a: html });
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 900 }), async (size) => {
      async function* chunks() {
        for (let at = 0; at < html.length; at += size) yield html.slice(at, at + size);
      }
      const items = [];
      for await (const item of readTakeoutHtml({ path: 'a', modified: march, read: chunks })) items.push(item);
      expect(items).toEqual(expected);
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('keeps what came before a cut, and names the cut', async () => {
  const { captures, failures } = await read({ a: asHtml.slice(0, asHtml.indexOf('Servus')) });
  expect(captures.map(({ conversation }) => conversation)).toEqual(['gemini:aa', 'gemini:bb']);
  expect(failures).toEqual([expect.stringMatching('cut off')]);
});

it('tells which product to choose when the log is of another', async () => {
  expect((await read({ 'a.json': [asJson[4]] })).items).toMatchObject([
    { reason: expect.stringMatching('“Gemini Apps”') },
  ]);
});

it.each([
  ['Sep 2, 2026, 12:12:52\u202fPM PDT', '2026-09-02T19:12:52Z'],
  ['Sep 2, 2026, 12:12:52 AM CST', '2026-09-02T06:12:52Z'],
  ['18 Sept 2025, 12:02:52 CET', '2025-09-18T11:02:52Z'],
  ['4 juli 2026 09:15:00 CEST', '2026-07-04T07:15:00Z'],
  ['2026年6月19日 12:23:08 CST', '2026-06-19T04:23:08Z'],
  ['2026. 6. 19. 오후 1:23:08 KST', '2026-06-19T04:23:08Z'],
  ['04.07.2026, 09:15:00 MESZ', '2026-07-04T07:15:00Z'],
  ['4 de dez. de 2026, 09:15:00 GMT-3', '2026-12-04T12:15:00Z'],
  ['4 août 2026, 09:15:00 GMT+05:30', '2026-08-04T03:45:00Z'],
])('reads the date %s', (written, time) => {
  expect(localDate(written)).toBe(Date.parse(time));
});

it('keeps the structure of an answer, and none of its scripts', () => {
  const html = `<h2>Loaf</h2>\n<ul>\n<li><p>Rye</p></li><li>Salt</li></ul><script>x()</script>
    <table><tr><th>a</th><td>b</td></tr></table><pre><code>if (a &lt; b)\n  c\n</code></pre>`;
  expect(answerText(html)).toBe('## Loaf\n\n- Rye\n\n- Salt\n\na | b\n\n```\nif (a < b)\n  c\n```');
});
