import { expect, it } from 'vitest';
import { otherLanguages } from './languages';

it.each([
  [['en-GB', 'en'], ''],
  [['ja', 'ja-JP', 'en-US'], 'Japanese'],
  [['und'], 'other languages'],
  [['de', 'fr', 'ko'], 'German, French, and other languages'],
])('names %j as “%s”', (tags, phrase) => {
  expect(otherLanguages(tags)).toBe(phrase);
});
