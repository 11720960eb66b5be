import { describe, expect, it } from 'vitest';
import { page } from '../../tests/support/memory';
import { suggesting } from '../../tests/support/suggestions';
import { everything } from '../../tests/support/training';
import type { Source } from '../core/source';
import { shorten } from '../memory/metabolism/shorten';
import { isPrivateSource } from './private-source';

function stored(url: string | undefined, title: string, text: string, rest: Partial<Source> = {}): Source {
  const turns = [{ id: 'text', author: 'other' as const, at: 1, text, cuts: [text.length] }];
  return {
    id: 'a',
    digest: 'a',
    kind: 'page',
    url,
    title,
    turns,
    visits: [1],
    pins: [],
    capturedAt: 1,
    changedAt: 1,
    ...rest,
  };
}

const results = 'Test | Result | Range\nFerritin | 9 ng/mL | 15 - 150\nTSH | 2.1 mIU/L | 0.4 - 4.0';
const article = 'People often ask what the numbers on such a sheet mean, and much depends on who they are. '.repeat(20);

describe('a source without a mark', () => {
  it.each([
    ['a private address', stored('http://192.168.1.1/', 'Router', 'Devices')],
    ['the path of a mail program', stored('https://firm.example/owa/', 'Outlook', 'Outlook', { kind: 'link' })],
    ['its own section', stored('https://shop.example/account/orders', 'Shop', 'Boots', { kind: 'selection' })],
    ['its title', stored('https://shop.example/x?p=1', 'Your Orders - Shop', 'Your Orders', { kind: 'link' })],
    ['the shape of test results', stored('https://clinic.example/v/1', 'Clinic', results)],
    ['a balance', stored(undefined, 'may.pdf', 'Closing balance: £2,310.55', { kind: 'document' })],
  ])('is private by %s', (_, source) => expect(isPrivateSource(source)).toBe(true));

  it.each([
    [
      'an article about records',
      stored('https://daily.example/a', 'Blood results explained', `${article}\n${results}`),
    ],
    ['a bookmark of one', stored('https://daily.example/b', 'Recovery codes', 'Recovery codes', { kind: 'link' })],
    ['a chat on this computer', stored('http://localhost:3000/c/1', 'My orders', results, { kind: 'chat' })],
    ['a chat’s report', stored('https://claude.ai/chat/1#/report/Results', 'Results', results)],
    ['a note', stored(undefined, '', results, { kind: 'note' })],
  ])('is not private as %s', (_, source) => expect(isPrivateSource(source)).toBe(false));

  it('is withheld from a chat site', async () => {
    const destination = 'chat.example';
    const { memory, suggest } = await suggesting([
      page('move', 'The office moves to Leeds.', { url: 'http://intranet/' }),
    ]);
    await memory.sharing.edit({ action: 'grant', destination, grant: everything });
    const { items } = await suggest('Where does the office move to?', { destination, asked: true });
    expect(items).toMatchObject([{ withheld: { reason: 'private' } }]);
  });

  it('stays private when shortening takes the text that showed it', () => {
    const source = stored('https://clinic.example/v/1', 'Clinic', `Thank you for coming in.\n${results}`);
    expect(isPrivateSource(shorten(shorten(source, [], 2), [], 3))).toBe(true);
  });
});

it('follows a mark, whatever the source shows', () => {
  expect(isPrivateSource(stored('http://intranet/', 'News', 'News', { isPrivate: false }))).toBe(false);
  expect(isPrivateSource(stored('https://a.example/', 'News', 'News', { isPrivate: true }))).toBe(true);
});
