import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { articleOn, paragraphOn } from '../fixtures/article';
import { pdfOf } from '../fixtures/pdf';
import { htmlOf, signOut } from '../fixtures/private-pages/parts';
import { orders } from '../fixtures/private-pages/private';
import { testResults } from '../fixtures/private-pages/records';
import { type App, expect, test } from '../harness';
import { chooseMenu } from '../harness/menus';
import { readMarker, scroll, sources, textAt, titles } from '../harness/tabs';

type Served = { body: string | Buffer; headers?: Record<string, string> };

const html = { 'content-type': 'text/html; charset=utf-8' };
const pdf = { 'content-type': 'application/pdf' };
const statement = ['Account statement', 'Sort code: 20-11-04', 'Closing balance: 2,310.55 GBP'];
const served: Record<string, Served> = {
  '/uncached': { body: articleOn('uncached', signOut), headers: { 'cache-control': 'private, no-store' } },
  '/unlisted': { body: articleOn('unlisted', signOut), headers: { 'x-robots-tag': 'noindex' } },
  '/open': { body: articleOn('open', signOut) },
  '/signed-out': { body: articleOn('signed-out'), headers: { 'cache-control': 'no-store' } },
  '/may.pdf': { body: pdfOf([statement.map((line, at) => [line, 40, 60 + at * 40])]), headers: pdf },
  '/minutes.pdf': {
    body: pdfOf([[['The board agreed to close the Leeds office.', 40, 60]]]),
    headers: { ...pdf, 'x-robots-tag': 'noindex' },
  },
};

async function isPrivateAt(app: App, url: string): Promise<boolean> {
  await textAt(app, url);
  return (await sources(app)).some((source) => source.url === url && source.isPrivate);
}

async function moveInApp(app: App, page: Page, path: string): Promise<void> {
  await page.evaluate(
    ([to, text]) => {
      history.pushState(null, '', to);
      document.title = to;
      document.querySelector('main > p').textContent = text;
    },
    [path, paragraphOn(path)],
  );
  await scroll(app, page);
}

test('a record waits for a yes, which covers it as it stands and can be withdrawn', async ({ app }) => {
  const page = await app.visit(testResults.url, htmlOf(testResults));
  const panel = await app.openPanel(page);
  const strip = panel.getByRole('region', { name: 'This tab' });
  await scroll(app, page);
  await expect(strip).toContainText('This looks like a patient record');
  expect(await titles(app)).toEqual([]);

  await strip.getByRole('button', { name: 'Remember privately' }).click();
  await expect(strip).toContainText('Remembered privately');
  expect(await isPrivateAt(app, testResults.url)).toBe(true);

  await strip.getByRole('button', { name: 'Forget this page' }).click();
  await expect(strip).toContainText('Needs your yes');
  await page.reload();
  await scroll(app, page);
  await expect(strip).toContainText('This looks like a patient record');
  await readMarker(app);
  expect(await titles(app)).toEqual(['marker']);

  await test.step('other private pages are kept, and so is a selection, both with their mark', async () => {
    for (const [url, body] of [
      [orders.url, htmlOf(orders)],
      ['http://intranet/', articleOn('intranet')],
      ['http://192.168.1.1/', articleOn('router')],
    ]) {
      await scroll(app, await app.visit(url, body));
      expect(await isPrivateAt(app, url), url).toBe(true);
    }
    await page.bringToFront();
    await page.locator('main p').selectText();
    await chooseMenu(app, page, 'save-selection');
    expect(await isPrivateAt(app, testResults.url)).toBe(true);
    expect((await sources(app)).find(({ url }) => url === testResults.url).kind).toBe('selection');
  });
});

test('judges pages, the routes of an app and PDFs by their response’s headers', async ({ launch }) => {
  const server = createServer(({ url }, response) => {
    const { body, headers } = served[url] ?? {};
    response.writeHead(body ? 200 : 404, { ...html, ...headers }).end(body);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.address() as AddressInfo;
  const app = await launch({ args: [`--host-resolver-rules=MAP site.example 127.0.0.1:${port}, MAP * ~NOTFOUND`] });
  const at = (path: string): string => `http://site.example${path}`;
  try {
    await app.agree();
    const page = await app.visit(at('/unlisted'));
    const panel = await app.openPanel(page);
    const read = async (path: string): Promise<boolean> => {
      await page.goto(at(path));
      if (!path.endsWith('.pdf')) await scroll(app, page);
      return isPrivateAt(app, at(path));
    };
    expect(await read('/unlisted')).toBe(true);
    expect(await read('/signed-out')).toBe(false);
    expect(await read('/uncached')).toBe(true);
    await moveInApp(app, page, '/next');
    expect(await isPrivateAt(app, at('/next'))).toBe(true);
    expect(await read('/open')).toBe(false);
    await moveInApp(app, page, '/team/messages');
    expect(await isPrivateAt(app, at('/team/messages'))).toBe(true);

    expect(await read('/minutes.pdf')).toBe(true);
    await page.goto(at('/may.pdf'));
    await expect(panel.getByRole('region', { name: 'This tab' })).toContainText('This looks like a statement');
    expect(await titles(app)).not.toContain('may.pdf');
    await chooseMenu(app, page, 'save-page');
    expect(await isPrivateAt(app, at('/may.pdf'))).toBe(true);
  } finally {
    server.close();
  }
});
