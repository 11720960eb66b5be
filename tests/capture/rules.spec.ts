import type { Page } from '@playwright/test';
import { engineOf, setSettings } from '../../cli/browser/control';
import { openChat } from '../../cli/demo/chat/chat';
import { buildDir } from '../../cli/system/folders';
import { articleOn, paragraphOn } from '../fixtures/article';
import { type App, expect, test } from '../harness';
import { chooseMenu } from '../harness/menus';
import { call, readMarker, scroll, sources, tabIdOf, textAt, titles } from '../harness/tabs';

function badge(app: App): Promise<string[]> {
  return app.control.evaluate(() => Promise.all([chrome.action.getBadgeText({}), chrome.action.getTitle({})]));
}

async function hasExtractor(app: App, page: Page): Promise<unknown> {
  const [frame] = await app.control.evaluate(
    (tabId) =>
      chrome.scripting.executeScript({
        target: { tabId },
        func: () => 'extractPage' in Reflect.get(globalThis, Symbol.for('throughline')),
      }),
    await tabIdOf(app, page),
  );
  return frame?.result;
}

test('captures nothing before consent, and then the page in view without a reload', async ({ launch }) => {
  const app = await launch();
  const earlier = { id: crypto.randomUUID(), title: 'Earlier', exchanges: [['Hello', 'Hi.'] as [string, string]] };
  const chat = await openChat(app, { layout: 'claude', saved: [earlier] }, `/chat/${earlier.id}`);
  const page = await app.visit('https://early.example/', articleOn('early'));
  await scroll(app, page);
  await chooseMenu(app, page, 'save-page');
  await expect.poll(() => badge(app)).toEqual(['!', 'Not saved. Agree on the welcome page first.']);
  await expect(app.saveNote('Too soon')).rejects.toThrow('Agree on the welcome page');
  expect(await hasExtractor(app, page)).toBe(false);
  expect(await titles(app)).toEqual([]);

  await app.agree();
  await textAt(app, page.url());
  await chat.bringToFront();
  await chat.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => titles(app)).toEqual(['Earlier', 'early']);
});

test('stays paused after a restart, but saves what the user asks for', async ({ app: first }) => {
  await first.setSettings({ paused: true });
  const app = await first.relaunch();
  await expect.poll(() => badge(app)).toEqual(['off', 'Throughline is paused']);
  const page = await app.visit('https://paused.example/', articleOn('paused'));
  await scroll(app, page);
  expect(await hasExtractor(app, page)).toBe(false);

  const wanted = await app.visit('https://wanted.example/', articleOn('wanted', '<pre>line one\nline two</pre>'));
  await chooseMenu(app, wanted, 'save-page');
  await expect.poll(() => badge(app)).toEqual(['✓', 'Saved to Throughline']);
  expect(await textAt(app, wanted.url())).toContain(paragraphOn('wanted'));
  await wanted.locator('pre').selectText();
  await chooseMenu(app, wanted, 'save-selection');
  await expect.poll(() => titles(app)).toEqual(['wanted', 'wanted']);
  expect((await sources(app)).find(({ kind }) => kind === 'selection')?.turns[0]?.text).toBe('line one\nline two');

  await page.bringToFront();
  await app.setSettings({ paused: false });
  await textAt(app, page.url());
  await expect.poll(() => badge(app)).toEqual(['', 'Open Throughline']);
});

test('does not even extract a page that the rules forbid', async ({ app }) => {
  await app.setSettings({ excluded: ['excluded.example'] });
  const shadowLogin = '<div><template shadowrootmode="open"><input type="password"></template></div>';
  const forbidden = [
    ['https://news.excluded.example/', '', 'excluded'],
    ['https://secure.chase.com/', '', 'sensitive'],
    ['https://app.slack.com/client', '', 'needs-yes'],
    ['https://shop.example/login', '', 'sign-in'],
    ['https://form.example/', '<input type="password">', 'sign-in'],
    ['https://shadow.example/', shadowLogin, 'sign-in'],
    ['https://gemini.google.com/app', '<chat-window class="is-temporary-chat">Hi</chat-window>', 'temporary-chat'],
  ] as const;
  for (const [url, extra, status] of forbidden) {
    const page = await app.visit(url, articleOn(url, extra));
    await scroll(app, page);
    expect(await call(app, 'tabStatus', { tabId: await tabIdOf(app, page) })).toMatchObject({ status });
    await chooseMenu(app, page, 'save-page');
    await expect.poll(async () => (await badge(app))[1]).toMatch(/^Not saved\. /);
    expect(await hasExtractor(app, page), url).toBe(false);
  }
  await readMarker(app);
  expect(await titles(app)).toEqual(['marker']);

  await test.step('a yes, and a password field that is not shown, let a page through', async () => {
    await app.setSettings({ mode: 'allow-list', allowed: ['slack.com'] });
    await scroll(app, await app.visit('https://unlisted.example/', articleOn('unlisted')));
    const page = await app.visit('https://team.slack.com/', articleOn('team', '<input type="password" hidden>'));
    await scroll(app, page);
    await expect.poll(() => titles(app)).toEqual(['marker', 'team']);
  });
});

test('works in tabs that were open before it was installed or updated', async ({ app }) => {
  const page = await app.context.newPage();
  await app.serve('https://open.example/', articleOn('open'));
  await app.cdp.send('Extensions.uninstall', { id: app.extensionId });
  await page.goto('https://open.example/');

  const load = async (): Promise<App> => {
    await app.cdp.send('Extensions.loadUnpacked', { path: buildDir });
    const control = await app.visit(app.url('manifest.json'));
    await expect.poll(() => control.evaluate(() => chrome.storage.session.get('joined'))).toEqual({ joined: true });
    await page.bringToFront();
    return { ...app, control, engine: engineOf({ ...app, control }) };
  };
  const installed = await load();
  await setSettings(installed, { agreed: true });
  await scroll(installed, page);
  await textAt(installed, 'https://open.example/');

  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  const updated = await load();
  await page.evaluate((text) => {
    history.pushState(null, '', '/next');
    document.body.replaceChildren(text);
  }, paragraphOn('next'));
  await scroll(updated, page);
  expect(await textAt(updated, 'https://open.example/next')).toBe(paragraphOn('next'));
  expect(errors).toEqual([]);
});
