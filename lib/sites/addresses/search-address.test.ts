import { expect, it } from 'vitest';
import { searchAt } from './search-address';

it.each([
  ['https://www.google.co.uk/search?q=rye+flour&hl=en', 'rye flour'],
  ['https://duckduckgo.com/?q=%E4%BA%AC%E9%83%BD', '京都'],
  ['https://yandex.ru/search/?text=rye', 'rye'],
  ['https://www.google.com/url?q=https://example.org', undefined],
  ['https://mail.google.com/search?q=invoice', undefined],
  ['https://google.example.org/search?q=rye', undefined],
  [`https://www.bing.com/search?q=${'a'.repeat(301)}`, undefined],
])('reads the search in %s', (address, words) => {
  expect(searchAt(address)).toBe(words);
});
