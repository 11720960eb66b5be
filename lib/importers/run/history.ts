import { browser } from 'wxt/browser';
import type { ImportBatch } from '../item';
import { linkItem } from '../link-item';

const permission = { permissions: ['history' as const] };
const linksPerBatch = 500;
const mostLinks = 1_000_000;

/** Call it straight from a click. The permission is given back as soon as the history has been read. */
export async function askForHistory(): Promise<AsyncIterable<ImportBatch> | undefined> {
  if (!(await browser.permissions.request(permission))) return undefined;
  const visited = await browser.history.search({ text: '', startTime: 0, maxResults: mostLinks });
  await browser.permissions.remove(permission).catch(() => undefined);
  return (async function* batches() {
    for (let first = 0; first < visited.length; first += linksPerBatch) {
      const items = visited
        .slice(first, first + linksPerBatch)
        .map(({ url = '', title = '', lastVisitTime = 0 }) => linkItem({ url, title, at: Math.round(lastVisitTime) }));
      yield { items, done: (first + items.length) / visited.length };
    }
  })();
}
