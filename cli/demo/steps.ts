import { expect as baseExpect, type Locator, type Page } from '@playwright/test';
import { engineOf } from '../browser/control';
import type { RunningBrowser } from '../browser/launch';
import { visit } from '../browser/serve';
import { htmlOf, type SamplePage } from './sample';

const expect = baseExpect.configure({ timeout: 60_000 });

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
  await expect.poll(isRemembered, { message: `“${words}” was not remembered.`, intervals: [200] }).toBe(true);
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
  await expect(panel.locator('.results')).toHaveAttribute('aria-busy', 'false');
  return panel.getByRole('article');
}
