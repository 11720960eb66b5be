import { expect, it } from 'vitest';
import { storedAddressOf } from './canonical';

it.each([
  ['https://a.example/story?ref=mail', 'https://a.example/story'],
  ['https://m.a.example/story/amp/', 'https://www.a.example/story'],
  ['https://a.example/amp/story', 'https://a.example/story'],
  ['https://a.example/view?id=17&sid=abc', 'https://a.example/posts/17-rye'],
  ['https://a.example/watch?v=x&list=y', 'https://a.example/watch?v=x'],
])('remembers %s as %s', (url, canonical) => {
  expect(storedAddressOf(url, canonical)).toBe(canonical);
});

it.each([
  ['https://a.example/story', 'https://b.example/story'],
  ['https://a.example/story', 'https://other.a.example/story'],
  ['https://a.example/story', 'https://a.example/'],
  ['https://a.example/thread/page/3', 'https://a.example/thread'],
  ['https://a.example/thread?page=3', 'https://a.example/thread'],
  ['https://a.example/search?q=rye', 'https://a.example/search'],
  ['https://a.example/#/inbox', 'https://a.example/'],
  ['https://a.example/story', 'ftp://a.example/story'],
  ['https://a.example/story', 'no address'],
])('does not believe that %s is %s', (url, canonical) => {
  expect(storedAddressOf(url, canonical)).toBe(url);
});
