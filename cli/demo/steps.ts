import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';
import { engineOf } from '../browser/control';
import type { RunningBrowser } from '../browser/launch';
import { visit } from '../browser/serve';
import { htmlOf, type SamplePage } from './sample';

const patienceMs = 60_000;

/** Waits until a search for `words` finds a passage that holds them, and all passages can be found by meaning. */
export async function untilRemembered(browser: RunningBrowser, words: string): Promise<void> {
  const engine = engineOf(browser);
  const isRemembered = async (): Promise<boolean> => {
    const isEmbedded = (): Promise<boolean> =>
      engine.work.status().then(({ passages, embedded }) => embedded === passages);
    // Embedding stands back for a search, so searching all the while would slow it down.
    if (!(await isEmbedded())) return false;
    const { cards } = await engine.recall.search({ text: words });
    return cards.some(({ matches }) => matches.some(({ text }) => text.includes(words))) && isEmbedded();
  };
  for (const deadline = Date.now() + patienceMs; !(await isRemembered()); await sleep(200))
    if (Date.now() > deadline) throw new Error(`“${words}” was not remembered.`);
}

/** Opens a page and selects a word in it, as a reader might. */
export async function readPage(browser: RunningBrowser, sample: SamplePage): Promise<Page> {
  const page = await visit(browser, sample.url, htmlOf(sample));
  await page.locator('article p').first().click({ clickCount: 3 });
  await untilRemembered(browser, sample.paragraphs[0]?.slice(0, 40) ?? '');
  return page;
}

/** Types `query` into the side panel, and returns the cards that answer it. */
export async function search(panel: Page, query: string): Promise<Locator> {
  await panel.getByRole('searchbox').fill(query);
  await panel.locator('.results[aria-busy="false"]').waitFor({ state: 'attached', timeout: patienceMs });
  return panel.getByRole('article');
}
