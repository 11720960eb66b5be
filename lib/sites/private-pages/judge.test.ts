import fc from 'fast-check';
import { expect, it } from 'vitest';
import { judgePage, looksPrivate } from './judge';

const runs = { seed: 13, numRuns: 200 };
const lines = [
  'Closing balance: £20.10',
  'Patient | Sample',
  'Inbox',
  '# Recovery codes',
  'TSH | 2.1 mIU/L | 0.4 - 4.0',
];
const text = fc.array(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom(...lines))).map((all) => all.join('\n'));
const flags = (...names: string[]) => Object.fromEntries(names.map((name) => [name, fc.boolean()]));
const clues = fc.record({
  ...flags('isPublished', 'hasPrivateBadge', 'noIndex'),
  reader: fc.constantFrom('signed-in', 'likely', 'unknown', 'signed-out'),
  text,
});
const response = fc.record(flags('noStore', 'noIndex'));
const url = fc.webUrl({ withQueryParameters: true, withFragments: true }).filter((each) => URL.canParse(each));

it('takes for private whatever it holds back, and whatever would look private once stored', () => {
  fc.assert(
    fc.property(fc.record({ url, title: fc.string(), text }), clues, response, (page, ...signs) => {
      const { isPrivate, record } = judgePage(page, ...signs);
      return isPrivate || (!record && !looksPrivate(page));
    }),
    runs,
  );
});

it('takes a page at a private address for private, whatever it says of itself', () => {
  const inside = fc.tuple(fc.constantFrom('intranet', '10.0.0.7', 'wiki.acme.internal'), fc.webPath());
  const address = inside.map(([host, path]) => `http://${host}${path}`);
  fc.assert(
    fc.property(fc.record({ url: address, title: fc.string(), text }), clues, response, (page, ...signs) => {
      expect(judgePage(page, ...signs).isPrivate).toBe(true);
    }),
    runs,
  );
});
