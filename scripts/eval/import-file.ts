import type { Page } from 'playwright-core';
import type { RunningBrowser } from '../../cli/browser/launch';

/** Chooses files on the import page, which the user must have agreed to. */
export async function startImport(browser: RunningBrowser, paths: string | string[]): Promise<Page> {
  const page = await browser.context.newPage();
  await page.goto(browser.url('options.html#import'));
  await page.getByLabel('Files to import').setInputFiles(paths);
  return page;
}

export async function untilImported(page: Page): Promise<void> {
  await page.locator('[aria-label="This import"][aria-busy="false"]').waitFor({ timeout: 0 });
}

/** Imports a file as a user would, and accepts none of the notes that it offers. */
export async function importFile(browser: RunningBrowser, path: string): Promise<void> {
  const page = await startImport(browser, path);
  await untilImported(page);
  await page.close();
}
