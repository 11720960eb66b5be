import { expect, test } from 'vitest';
import { chooseMainBlocks } from './choose';
import type { Block, OutlineBox } from './outline';
import { shapeOf } from './page-shape';

/** A tag with its names, and then either its parts, or its text with the judges' chance. */
type Part = [string, Part[]] | [string, string, number, Partial<Block>?];

function chosen(title: string, parts: Part[]): string[] {
  const boxes: OutlineBox[] = [{ parent: 0, tag: 'body', names: '' }];
  const blocks: Block[] = [];
  const chances: number[] = [];
  const plain = { linked: 0, controls: 0, strong: 0, links: 0, jumps: 0, names: '' };
  function add([label, inside, chance = 0, more]: Part, parent: number): void {
    const [tag = '', names = ''] = label.split('.');
    const box = boxes.push({ parent, tag, names }) - 1;
    if (typeof inside !== 'string') for (const part of inside) add(part, box);
    else {
      blocks.push({ ...plain, box, text: inside, ...more });
      chances.push(chance);
    }
  }
  for (const part of parts) add(part, 0);
  const kept = chooseMainBlocks(shapeOf({ title, description: '', path: '/', kinds: '', boxes, blocks }), chances);
  return blocks.filter((_, at) => kept[at]).map(({ text }) => text);
}

const prose = 'The vacuum took nine hours, and this is what we did about it.';
const asking: Part[] = [
  ['p', 'We use cookies to analyse our traffic.', 0.7],
  ['div', 'Accept all', 0.1, { controls: 10 }],
];

test('a list between kept paragraphs is kept, unless it is one of links', () => {
  const steps: Part = ['ul', [['li', 'Raise the memory', 0.1]]];
  const links: Part = ['ul', [['li', 'Share', 0.1, { linked: 5 }]]];
  const after: Part = ['ul', [['li', 'Filed under notes', 0.1]]];
  const text = chosen('', [['p', prose, 0.9], steps, links, ['p', 'That was all.', 0.9], after]);
  expect(text).toEqual([prose, 'Raise the memory', 'That was all.']);
});

test('a product keeps its name and price', () => {
  const text = chosen('Aria kettle | Shop', [
    ['h1', 'Aria kettle', 0.1],
    ['div', '49,90 €', 0.1],
    ['p', prose, 0.9],
  ]);
  expect(text).toEqual(['Aria kettle', '49,90 €', prose]);
});

test('a short main element keeps its short lines', () => {
  const lines: Part[] = [
    ['p', prose, 0.9],
    ['div', 'Mon–Fri 9–17', 0.1],
    ['div', 'Book', 0.1, { controls: 4 }],
  ];
  expect(chosen('', [['main', lines]])).toEqual([prose, 'Mon–Fri 9–17']);
});

test('a cookie notice is dropped even where it is the only text, but not an article about one', () => {
  expect(chosen('', [['div.dialog', asking]])).toEqual([]);
  expect(chosen('', [['article.tag-cookies', asking]])).toEqual(['We use cookies to analyse our traffic.']);
});
