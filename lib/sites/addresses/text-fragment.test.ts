import { expect, it } from 'vitest';
import { withTextFragment } from './text-fragment';

it.each([
  ['## Care\n\n1. Oil the well-worn chain, often.', 'text=Oil%20the%20well%2Dworn%20chain%2C%20often.'],
  ['a b c d e f g h i j k l m', 'text=a%20b%20c%20d%20e,i%20j%20k%20l%20m'],
  ['```\nkey [redacted] end\n```', 'text=key&text=end'],
  ['Room | Hours', 'text=Room&text=Hours'],
])('points at “%s”', (quote, directives) => {
  expect(withTextFragment('https://a.example/', quote)).toBe(`https://a.example/#:~:${directives}`);
});

it('keeps a route, and replaces an earlier directive', () => {
  expect(withTextFragment('https://a.example/#/b:~:text=old', 'new')).toBe('https://a.example/#/b:~:text=new');
});

it('leaves the address alone when there is nothing to point at', () => {
  expect(withTextFragment('https://a.example/', '```\n---')).toBe('https://a.example/');
});
