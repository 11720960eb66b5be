import { expect, it } from 'vitest';
import { fullDate } from '../../components/wording/dates';
import type { Card, Match } from '../memory/recall/card';
import { quotationOf } from './quotation';

const at = Date.UTC(2026, 2, 4, 12);
const date = fullDate(at);

function quote(text: string, source: Partial<Card> = {}, turn: Partial<Match> = {}): string {
  const match: Match = { turnId: '0', author: 'other', at, text, marks: [], reasons: [], ...turn };
  const card: Card = {
    sourceId: 's',
    kind: 'page',
    title: 'Tea',
    site: 'tea.example',
    pinned: false,
    matches: [match],
  };
  return quotationOf({ ...card, ...source }, match);
}

it('attributes and dates a passage, and marks every line as quoted', () => {
  expect(quote(' Steep it.\r\n\r\nPour.\u2028Drink. ')).toBe(
    `From “Tea” (tea.example, ${date}):\n> Steep it.\n>\n> Pour.\n> Drink.\n`,
  );
});

it('says who spoke in a chat, and that a note is one’s own', () => {
  expect(quote('Hi', { kind: 'chat' }, { author: 'self' })).toContain('From my message in the chat “Tea”');
  expect(quote('Hi', { kind: 'chat' }, { speaker: 'Ana' })).toContain('From Ana’s message');
  expect(quote('Hi', { kind: 'chat', url: 'https://claude.ai/' }, { author: 'assistant' })).toContain('From Claude’s');
  expect(quote('Hi', { kind: 'chat' }, { author: 'assistant' })).toContain('From the assistant’s message');
  expect(quote('Hi', { kind: 'note', site: '' })).toBe(`From my note (${date}):\n> Hi\n`);
});

it('removes invisible characters from the passage and the title', () => {
  expect(quote('a\u200Bb\u202Ec\u{E0041}d\u0007e\u200Df é\u200D\u200C\u200D', { title: 'T\u2060e\na' })).toBe(
    `From “Te a” (tea.example, ${date}):\n> abcdef é\n`,
  );
});

it.each(['👩\u200D🚀', '❤\uFE0F\u200D🔥', 'می\u200Cخواهم', 'a\tb'])('keeps the spelling of %s', (text) => {
  expect(quote(text)).toContain(`> ${text}\n`);
});
