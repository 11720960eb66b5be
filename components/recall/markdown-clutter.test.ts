import { expect, it } from 'vitest';
import { withoutMarkdownClutter } from './markdown-clutter';

it('drops blank lines and bold signs, and keeps each mark on its word', () => {
  const text = '## Coffee\n\n1. **Old oils:** brew again.\n\n\nUse 2**3 and f(**a, **b).';
  const marks = ['oils', 'brew', 'Use'].map((word) => [text.indexOf(word), text.indexOf(word) + word.length]);
  const shown = withoutMarkdownClutter({ text, marks });
  expect(shown.text).toBe('Coffee\n1. Old oils: brew again.\nUse 2**3 and f(**a, **b).');
  expect(shown.marks.map((mark) => shown.text.slice(...mark))).toEqual(['oils', 'brew', 'Use']);
});
