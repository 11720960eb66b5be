import { expect, it } from 'vitest';
import { excerptOf } from './excerpt';

const filler = 'plain words here. '.repeat(20);

it('leaves a short passage whole', () => {
  expect(excerptOf({ text: 'Green tea', marks: [[6, 9]] }, 100)).toEqual({
    text: 'Green tea',
    marks: [[6, 9]],
    whole: true,
  });
});

it('moves to where most marks are, and keeps them on their words', () => {
  const text = `tea ${filler}green tea ${filler}`;
  const marks = [...text.matchAll(/green|tea/g)].map(({ index, 0: word }): [number, number] => [
    index,
    index + word.length,
  ]);
  const excerpt = excerptOf({ text, marks }, 100);
  expect(excerpt.marks.map((mark) => excerpt.text.slice(...mark))).toEqual(['green', 'tea']);
  expect(excerpt.text).toMatch(/^…\W*(plain|words|here).*(plain|words|here)\.?…$/);
});

it('cuts text that has no word breaks', () => {
  expect(excerptOf({ text: 'x'.repeat(500), marks: [] }, 100).text).toBe(`${'x'.repeat(100)}…`);
});
