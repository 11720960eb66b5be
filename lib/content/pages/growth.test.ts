import { expect, it } from 'vitest';
import { withScrolledAwayText } from './growth';

const post = (minutes, subject) =>
  `${minutes} minutes ago, a sample member of the allotment forum wrote about ${subject}, and went on about them at length.`;

it('keeps what a feed has dropped, but not an older copy of what it still shows', () => {
  const [earlier, now] = [
    [post(5, 'leeks'), post(3, 'beans'), 'Loading'],
    [post(4, 'beans'), post(1, 'peas')],
  ];
  expect(withScrolledAwayText(earlier.join('\n\n'), now.join('\n\n')).split('\n\n')).toEqual([earlier[0], ...now]);
});
