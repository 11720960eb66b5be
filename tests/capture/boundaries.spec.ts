import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buildDir } from '../../cli/system/folders';
import { capturesPerMinute } from '../../lib/core/async/rate-limit';
import { routes } from '../../lib/protocol/routes';
import { articleOn } from '../fixtures/article';
import { type App, expect, test } from '../harness';
import { readMarker, tabIdOf, titles } from '../harness/tabs';

type Answer = { value?: unknown; error?: string };

/** Sends messages from the content script's world in each frame of a tab, top frame first. */
async function fromFrames(app: App, tabId: number, messages: unknown[]): Promise<Answer[][]> {
  const frames = await app.control.evaluate(
    (given) =>
      chrome.scripting.executeScript({
        target: { tabId: given.tabId, allFrames: true },
        func: (all: unknown[]) => Promise.all(all.map((message) => chrome.runtime.sendMessage(message))),
        args: [given.messages],
      }),
    { tabId, messages },
  );
  return frames.sort((first, second) => first.frameId - second.frameId).map(({ result }) => result ?? []);
}

test('the manifest asks for no more than it did', async () => {
  const manifest = JSON.parse(await readFile(join(buildDir, 'manifest.json'), 'utf8'));
  expect(manifest).toMatchObject({
    incognito: 'not_allowed',
    permissions: [
      'alarms',
      'contextMenus',
      'idle',
      'offscreen',
      'scripting',
      'sidePanel',
      'storage',
      'unlimitedStorage',
      'webNavigation',
      'webRequest',
    ],
    optional_permissions: ['downloads', 'history', 'nativeMessaging'],
    host_permissions: ['<all_urls>'],
    content_scripts: [{ js: ['content-script.js'] }],
    commands: {
      _execute_action: { suggested_key: { default: 'Alt+Shift+M' } },
      'add-context': { suggested_key: { default: 'Alt+Shift+K' } },
      'fill-form': { suggested_key: { default: 'Alt+Shift+F' } },
    },
    content_security_policy: {
      extension_pages:
        "default-src 'self'; connect-src 'self' http: https:; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    },
  });
  // Before 140, setAccessLevel throws for storage.local, and content scripts can read the settings.
  expect(Number(manifest.minimum_chrome_version)).toBeGreaterThanOrEqual(140);
  expect(manifest).not.toHaveProperty('web_accessible_resources');
  expect(manifest).not.toHaveProperty('externally_connectable');
  expect((await stat(join(buildDir, 'content-script.js'))).size).toBeLessThan(30_000);
});

test('no script names a CDN', async () => {
  const scripts = (await readdir(buildDir, { recursive: true })).filter((path) => /\.m?js$/.test(path));
  expect(scripts.join()).toContain('models-worker');
  for (const path of scripts)
    expect(
      (await readFile(join(buildDir, path), 'utf8')).match(/jsdelivr|unpkg\.com|cdnjs|esm\.sh/)?.[0],
      path,
    ).toBeUndefined();
});

test('each route answers only its own kind of sender, and names what is wrong with bad input', async ({ app }) => {
  await app.serve('https://frame.example/', '<p>Frame');
  const page = await app.visit(
    'https://site.example/',
    '<iframe src="https://frame.example/"></iframe><iframe srcdoc="Own"></iframe>',
  );
  const tabId = await tabIdOf(app, page);

  for (const [route, { from }] of Object.entries(routes)) {
    const messages = [7, 'text', { unexpected: true }].map((input) => ({ route, input }));
    const [content, ...embedded] = await fromFrames(app, tabId, messages);
    const extension = await app.control.evaluate(
      (all) => Promise.all(all.map((each) => chrome.runtime.sendMessage(each))),
      messages,
    );
    const forbidden = messages.map(() => ({ error: `This sender may not use ${route}.`, refused: true }));
    const malformed = messages.map(() => ({ error: expect.stringContaining(` for ${route}. Invalid`), refused: true }));
    expect({ content, extension, embedded }).toEqual({
      content: from === 'content' ? malformed : forbidden,
      extension: from === 'extension' ? malformed : forbidden,
      embedded: [forbidden, forbidden],
    });
  }
  expect(await page.evaluate('window.chrome?.runtime')).toBeUndefined();

  await test.step('content scripts cannot read the settings', async () => {
    const [frame] = await app.control.evaluate(
      (id) =>
        chrome.scripting.executeScript({ target: { tabId: id }, func: () => chrome.storage.local.get().catch(String) }),
      tabId,
    );
    expect(frame?.result).toContain('not allowed');
  });

  await test.step('the upkeep alarm is set', async () => {
    expect(await app.control.evaluate(() => chrome.alarms.getAll())).toMatchObject([{ periodInMinutes: 360 }]);
  });
});

test('the background does not take a content script’s word for its address or its rights', async ({ app }) => {
  const capture = (readAt: string, title: string): unknown => ({
    route: 'capturePage',
    input: { readAt, title, text: 'Planted text', at: Date.now() },
  });
  const sendFrom = async (url: string, messages: unknown[]): Promise<Answer[] | undefined> =>
    (await fromFrames(app, await tabIdOf(app, await app.visit(url, '<p>Short')), messages))[0];
  const turns = [{ id: '1', author: 'self', text: 'Planted words' }];
  const chat = { readAt: `https://chatgpt.com/c/${crypto.randomUUID()}`, title: 'forged', turns, at: Date.now() };
  const refused = { value: false };

  expect(
    await sendFrom('https://site.example/', [
      capture('https://other.example/', 'forged'),
      { route: 'captureChat', input: chat },
    ]),
  ).toEqual([refused, refused]);
  expect(await sendFrom('https://www.paypal.com/', [capture('https://www.paypal.com/', 'bank')])).toEqual([refused]);
  expect(await sendFrom('https://claude.ai/new', [capture('https://claude.ai/new', 'chat as page')])).toEqual([
    refused,
  ]);

  const behind = await app.visit('https://behind.example/', articleOn('behind'));
  const flood = await sendFrom('https://flood.example/', Array(capturesPerMinute * 2 + 1).fill(capture('', 'flood')));
  expect(flood?.at(0)).toEqual(refused);
  expect(flood).toContainEqual({ error: 'This tab sent more than 120 captures in a minute.', refused: false });
  expect(
    await fromFrames(app, await tabIdOf(app, behind), [{ route: 'loadExtractor', input: { isPdf: false } }]),
  ).toEqual([[refused]]);

  await readMarker(app);
  expect(await titles(app)).toEqual(['marker']);
});
