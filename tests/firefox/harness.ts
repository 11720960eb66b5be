import { mkdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test as base, expect } from '@playwright/test';
import { type Browser, launch, type Page } from 'puppeteer-core';
import { firefoxId } from '../../cli/system/extension-ids';
import { firefoxBuildDir } from '../../scripts/assets/firefox';
import { findFirefox } from '../harness/find-firefox';
import { type InWindow, View } from './view';

/** In place of 30 seconds. */
export const idleMs = 2_500;

export const extension = `WebExtensionPolicy.getByID('${firefoxId}').extension`;
const widget = firefoxId.replace(/\W/g, '_');

type Firefox = {
  /** Evaluates in the browser's own window. */
  inWindow: InWindow;
  sidebar: View;
  /** The extension's page in the tab in front. */
  options: View;
  /** The one tab for web pages. */
  page: Page;
  /** Serves `html` at `url`, and goes there. */
  visit(url: string, html: string | Buffer, contentType?: string): Promise<void>;
  pressToolbarButton(): Promise<void>;
  /** Of Alt+Shift and this letter. */
  pressShortcut(letter: string): Promise<void>;
};

type Bidi = { connection: { send(method: string, parameters: object): Promise<{ result }> } };

async function windowOf(browser: Browser): Promise<InWindow> {
  const { connection } = browser as unknown as Bidi;
  const [{ context }] = (await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' })).result.contexts;
  return async (code) => {
    const expression = `(async () => JSON.stringify([await (${code})]))()`;
    const { result } = await connection.send('script.evaluate', {
      expression,
      target: { context },
      awaitPromise: true,
    });
    if (result.exceptionDetails) throw new Error(result.exceptionDetails.text);
    return JSON.parse(result.result.value)[0];
  };
}

/** Whatever a test does not serve goes to a proxy that refuses it. */
function offlineBehind(port: number): Record<string, unknown> {
  return {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
    'network.trr.mode': 5,
    'network.dns.forceResolve': '127.0.0.1',
  };
}

async function drive(browser: Browser): Promise<Firefox> {
  const inWindow = await windowOf(browser);
  const [page] = await browser.pages();
  const served = new Map<string, { body: string | Buffer; contentType: string }>();
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    void request.respond(served.get(request.url()) ?? { status: 404, body: 'Not served' }).catch(() => undefined);
  });
  await browser.installExtension(firefoxBuildDir);
  const loaded = '!gBrowser.webProgress.isLoadingDocument && gBrowser.currentURI.spec';
  await expect.poll(() => inWindow(loaded), { intervals: [100] }).toMatch(/#welcome$/);
  return {
    inWindow,
    page,
    sidebar: new View(inWindow, `SidebarController.browser.contentDocument.getElementById('webext-panels-browser')`),
    options: new View(inWindow, 'gBrowser.selectedBrowser'),
    async visit(url, body, contentType = 'text/html; charset=utf-8') {
      served.set(url, { body, contentType });
      await page.goto(url);
    },
    pressToolbarButton: () => inWindow(`document.getElementById('${widget}-BAP').click()`),
    pressShortcut: (letter) =>
      inWindow(`document.querySelector('#ext-keyset-id-${widget} [key="${letter}"]').doCommand()`),
  };
}

/** `firefox` is a fresh install on a throw-away profile. */
export const test = base.extend<{ firefox: Firefox }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  firefox: async ({}, use) => {
    const home = test.info().outputPath('home');
    await mkdir(home, { recursive: true });
    const proxy = createServer((_, response) => response.writeHead(403).end());
    await new Promise<void>((listening) => proxy.listen(0, '127.0.0.1', listening));
    const browser = await launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      args: ['--remote-allow-system-access'],
      env: { ...process.env, HOME: home },
      defaultViewport: null,
      timeout: 120_000,
      extraPrefsFirefox: {
        ...offlineBehind((proxy.address() as AddressInfo).port),
        'extensions.background.idle.timeout': idleMs,
      },
    });
    try {
      await use(await drive(browser));
    } finally {
      await browser.close();
      proxy.close();
    }
  },
});
