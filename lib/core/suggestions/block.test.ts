import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fullDate } from '../../../components/wording/dates';
import { chat, testMemory, user } from '../../../tests/support/memory';
import { recentCards } from '../../memory/timeline/recent';
import { admit } from '../intake/admit';
import { quoteItem } from '../item';
import { blockOf, wrapperLength, writtenOut } from './block';
import { blockClosing, blockOpening } from './block-marks';
import { withoutBlocks } from './without-blocks';

const at = Date.UTC(2026, 2, 4, 12);
const date = fullDate(at);

function quoted(text, source = {}, turn = {}) {
  const match = { turnId: '0', author: 'other', at, text, marks: [], reasons: [], ...turn };
  return quoteItem({ sourceId: 's', kind: 'page', title: 'Tea', site: 'tea.example', ...source }, match);
}
const quote = (...parts) => writtenOut(quoted(...parts));
const line = (label, text) => ({ key: label, label, text, sourceIds: [] });

it('attributes and dates a passage, and marks every line as quoted', () => {
  expect(quote(' Steep it.\r\n\r\nPour.\u2028Drink. ')).toBe(
    `From “Tea” (tea.example, ${date}):\n> Steep it.\n>\n> Pour.\n> Drink.\n`,
  );
});

it('says who spoke in a chat, and that a note is one’s own', () => {
  expect(quote('Hi', { kind: 'chat' }, { author: 'self' })).toContain('From my message in the chat “Tea”');
  expect(quote('Hi', { kind: 'chat' }, { speaker: 'Ana' })).toContain('From Ana’s message');
  expect(quote('Hi', { kind: 'chat' }, { author: 'assistant' })).toContain('From an assistant’s message');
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

it('puts facts before quotations, at the cost that it states', () => {
  const items = [quoted('Steep it.'), line('City', 'Porto')];
  expect(blockOf(items)).toBe(`${blockOpening}\n- City: Porto\n${writtenOut(items[0])}${blockClosing}\n`);
  expect(blockOf(items)).toHaveLength(wrapperLength + items.map(writtenOut).join('').length);
  expect(blockOf([])).toBe('');
});

describe('a block that comes back', () => {
  const block = blockOf([line('City', 'Porto'), quoted('I live in Oslo.\nI am vegan.')]);
  const reformats = {
    unchanged: (text) => text,
    flattened: (text) => text.replace(/\s+/g, ' '),
    'without line breaks': (text) => text.replaceAll('\n', ''),
    'in paragraphs': (text) => text.replaceAll('\n', '\n\n'),
    'with hard spaces': (text) => text.replaceAll(' ', '\u00a0'),
    'escaped as Markdown': (text) => text.replace(/[[\].>-]/g, '\\$&'),
    'escaped as HTML': (text) => text.replaceAll('>', '&gt;').replaceAll(' ', '&nbsp;'),
    'drawn as a list and a quotation': (text) => text.replace(/^[->] /gm, ''),
    'without its first line': (text) => text.replace(blockOpening, ''),
    'without its last line': (text) => text.replace(blockClosing, ''),
  };

  it.each(Object.entries(reformats))('is removed when %s', (_, reformat) => {
    expect(withoutBlocks(`Where to eat?\n${reformat(block)}Not too far.`)).toBe('Where to eat?\nNot too far.');
  });

  it('is removed when only a quotation is left of it, or it was cut off', () => {
    expect(withoutBlocks(`${quote('I am vegan.')}Is that so?`)).toBe('Is that so?');
    expect(withoutBlocks(`Hello.\n${block.slice(0, block.indexOf('Oslo'))}`)).toBe('Hello.');
  });

  it('is told from a quotation that the user wrote', () => {
    const own = 'Help me reply.\nFrom Bob Smith (sent March 3, 2024):\n> Can you come on Friday?';
    expect(withoutBlocks(own)).toBe(own);
    expect(withoutBlocks(`Well?\n${quote('Hi', { kind: 'chat' }, { speaker: 'Ana' })}`)).toBe('Well?');
  });

  it('is removed from a chat that was exported as a document', async () => {
    const { pages } = await admit({
      kind: 'document',
      id: 'chat',
      title: 'Chat',
      pages: [`Where to eat?\n${block}`],
      at,
    });
    expect(pages).toEqual(['Where to eat?']);
  });

  it('is removed whole whatever it quotes, and a text without one is left as it is', () => {
    const pieces = fc.oneof(
      fc.string(),
      fc.constantFrom(blockOpening, blockClosing, '\n', 'End of back\u200Bground', 'from'),
    );
    const text = fc.array(pieces).map((parts) => parts.join(' '));
    fc.assert(
      fc.property(text, text, fc.string({ unit: 'grapheme' }), (title, said, own) => {
        const inserted = blockOf([line(title, said), quoted(said, { title }), line('Throughline', title)]);
        expect(withoutBlocks(`A\n${inserted}B ${inserted}`)).toBe('A\nB');
        expect(withoutBlocks(own)).toBe(own);
      }),
      { seed: 6 },
    );
  });

  it('is not stored, and leaves its turn in place', async () => {
    const { memory } = await testMemory();
    await memory.sources.remember([chat([user('1', block), user('2', `${block}Where to eat?`)], { whole: true })]);
    const { latest } = await recentCards(memory.index.entries(), memory.records);
    const { turns } = await memory.sources.read(latest[0].sourceId);
    expect(turns.map(({ text }) => text)).toEqual(['[Throughline]', 'Where to eat?']);
  });
});
