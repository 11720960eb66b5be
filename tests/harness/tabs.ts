import type { CDPSession, Page } from '@playwright/test';
import type { browser } from 'wxt/browser';
import { storedSources } from '../../cli/browser/control';
import type { Source } from '../../lib/core/source';
import type { Route, RouteInput, RouteOutput } from '../../lib/protocol/routes';
import { articleOn } from '../fixtures/article';
import { type App, expect } from '.';

declare global {
  /** In code that is evaluated inside the extension. */
  const chrome: typeof browser;
}

/** Calls a route as one of the extension's pages would. */
export async function call<R extends Route>(app: App, route: R, input: RouteInput<R>): Promise<RouteOutput<R>> {
  const reply = await app.control.evaluate((message) => chrome.runtime.sendMessage(message), { route, input });
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}

export async function tabIdOf(app: App, page: Page): Promise<number> {
  const tabs = await app.control.evaluate(() => chrome.tabs.query({}));
  const id = tabs.findLast((tab) => tab.url === page.url())?.id;
  if (id === undefined) throw new Error(`No tab shows ${page.url()}.`);
  return id;
}

type PlaywrightInternals = {
  _connection: { toImpl(page: Page): { delegate: { _mainFrameSession: { _client: CDPSession } } } };
};

/** Playwright tells every page that it is visible and focused. Only its own DevTools session can undo that. */
export async function useRealFocus(page: Page): Promise<void> {
  const { delegate } = (page as unknown as PlaywrightInternals)._connection.toImpl(page);
  await delegate._mainFrameSession._client.send('Emulation.setFocusEmulationEnabled', { enabled: false });
}

/** Scrolls as a reader would, and waits until the content script has seen it. */
export async function scroll(app: App, page: Page): Promise<void> {
  const before = await page.evaluate(() => scrollY);
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 120);
  await page.waitForFunction((top) => scrollY > top, before);
  await page.evaluate(() => new Promise((next) => requestAnimationFrame(() => requestIdleCallback(next))));
  await call(app, 'tabStatus', { tabId: await tabIdOf(app, page) });
}

export const sources: (app: App) => Promise<Source[]> = storedSources;

export async function titles(app: App): Promise<string[]> {
  return (await sources(app)).map(({ title }) => title).sort();
}

/** Waits until `url` is remembered. */
export async function textAt(app: App, url: string): Promise<string> {
  const find = async (): Promise<string | undefined> =>
    (await sources(app)).find((source) => source.url === url)?.turns[0]?.text;
  await expect.poll(find, { message: `${url} is remembered` }).toBeDefined();
  return (await find()) ?? '';
}

/** Reads a page titled "marker" until it is remembered. A capture that was set off before it has then had its turn. */
export async function readMarker(app: App): Promise<void> {
  const page = await app.visit('https://marker.example/', articleOn('marker'));
  await scroll(app, page);
  await textAt(app, page.url());
}
