import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { type App, expect, test } from './harness';
import { call } from './harness/tabs';

const article = `<!doctype html><meta charset="utf-8"><nav>Care</nav><div style="height: 300vh"></div><h2>Care</h2>
  <ul><li id="first">Oil the <b>well-worn</b> chain, cogs &amp; pedals monthly, and wipe off whatever the rain has left.</li></ul>
  <div style="height: 300vh"></div><table><tr><td id="cell">自転車のチェーンには毎月油をさして、雨の後は拭いてください。</td><td>Two</td></tr></table>
  <div style="height: 300vh"></div>`;

// A tab that the extension opens starts loading before Playwright could answer for it.
const server = createServer((request, response) => {
  response.writeHead(Number(request.url?.slice(1)) || 200, { 'content-type': 'text/html' }).end(article);
});
let site: string;
test.beforeAll(async () => {
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  site = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
test.afterAll(() => {
  server.close().closeAllConnections();
});

async function open(app: App, url: string | undefined, quote: string): Promise<Page> {
  const opened = app.context.waitForEvent('page', (page) => !page.url().includes('#welcome'));
  await call(app, 'openSource', { sourceId: 'id/1', url, quote });
  return opened;
}

test('opens a source at its passage, or the stored copy when the page is gone', async ({ app }) => {
  const listed =
    '## Care\n\n- Oil the well-worn chain, cogs & pedals monthly, and wipe off whatever the rain has left.';
  const live = await open(app, `${site}/200`, listed);
  await expect(live.locator('#first')).toBeInViewport();
  const cell = await open(
    app,
    `${site}/403#/route`,
    '自転車のチェーンには毎月油をさして、雨の後は拭いてください。 | Two',
  );
  await expect(cell.locator('#cell')).toBeInViewport();

  const storedCopy = `^${app.url('options.html#source=id%2F1')}&passage=[\\da-f-]{36}`;
  const frontTab = async (): Promise<string | undefined> =>
    (await app.control.evaluate(() => chrome.tabs.query({ active: true })))[0]?.url;
  await open(app, undefined, 'a & b');
  await expect.poll(frontTab).toMatch(new RegExp(`${storedCopy}$`));
  for (const url of [`${site}/404`, `${site}/410`, `${site}/503`, 'https://unreachable.example/']) {
    await open(app, url, 'a & b');
    await expect.poll(frontTab, { message: url }).toMatch(new RegExp(`${storedCopy}&gone=1$`));
  }
  expect([live.url(), cell.url()]).toEqual([expect.stringContaining(site), expect.stringContaining(site)]);
});

test('Open puts a public page’s words into its address, but none of a chat or a private page', async ({ app }) => {
  const [text, at] = ['The sample wombat needs new slippers.', Date.now()];
  const [chatUrl, pageUrl] = ['https://talk.example/c/1', 'https://shop.example/7'];
  await app.engine.sources.remember([
    { kind: 'chat', conversation: '1', url: chatUrl, title: 'Chat', turns: [{ id: '1', author: 'self', text }], at },
    { kind: 'page', url: pageUrl, title: 'Order', text, isPrivate: true, at },
    { kind: 'page', url: 'https://news.example/wombat', title: 'News', text, isPrivate: false, at },
  ]);
  const panel = await app.openPanel();
  await panel.evaluate(() => {
    globalThis.opened = [];
    chrome.tabs.onCreated.addListener(({ pendingUrl }) => globalThis.opened.push(pendingUrl));
  });
  for (const name of ['Chat', 'Order', 'News'])
    await panel.getByRole('article', { name }).getByRole('button', { name: 'Open' }).click();
  await expect
    .poll(() => panel.evaluate('opened'))
    .toEqual([chatUrl, pageUrl, expect.stringMatching(/wombat#:~:text=.*slippers/)]);
});
