import type { Page } from 'playwright-core';
import type { RunningBrowser } from './launch';

/** Answers `url`, under any host name, with `html`. The URL may be a glob. A later answer replaces an earlier one. */
export async function serve({ context }: RunningBrowser, url: string, html: string): Promise<void> {
  await context.route(url, (route) => route.fulfill({ contentType: 'text/html; charset=utf-8', body: html }));
}

/** Opens `url` in a new tab in front. With `html`, serves it there first. */
export async function visit(browser: RunningBrowser, url: string, html?: string): Promise<Page> {
  if (html !== undefined) await serve(browser, url, html);
  const page = await browser.context.newPage();
  await page.goto(url);
  return page;
}
