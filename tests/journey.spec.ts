import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { waitForPage } from '../cli/browser/launch';
import { openChat, say } from '../cli/demo/chat/chat';
import {
  chainPage,
  htmlOf,
  sampleChat,
  sampleNote,
  sleeperPage,
  starterPage,
  starterQuestion,
} from '../cli/demo/sample';
import { readPage, search, untilRemembered } from '../cli/demo/steps';
import { buildDir } from '../cli/system/folders';
import { expect, test } from './harness';
import { launchWatched } from './harness/requests';
import { unpackedStorePackage } from './harness/store-package';

/** Playwright cannot answer the first request of a tab that the extension opens, so that takes a real server. */
async function serveOnLoopback(html: string): Promise<string> {
  const server = createServer((_, response) =>
    response.setHeader('content-type', 'text/html; charset=utf-8').end(html),
  );
  await new Promise<void>((listening) => server.unref().listen(0, '127.0.0.1', listening));
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test.beforeEach(() => mkdir(test.info().outputDir, { recursive: true }));

test('from the store’s zip: agree, read, chat, recall, open, pin, forget and insert, with no network request', async ({
  launch,
}) => {
  const unpacked = await unpackedStorePackage();
  const { app, requests } = await launchWatched(launch, test.info().outputPath('net-log.json'), unpacked);
  const welcome = await waitForPage(app.context, app.url('options.html#welcome'));

  await test.step('nothing is remembered before consent, and open tabs work after it', async () => {
    const tooEarly = await app.visit(sleeperPage.url, htmlOf(sleeperPage));
    await tooEarly.getByRole('heading').dblclick();
    const alreadyOpen = await app.visit(chainPage.url, htmlOf(chainPage));
    await welcome.bringToFront();
    await expect(welcome.getByText('nothing is sent anywhere')).toBeVisible();
    expect((await app.engine.work.status()).sources).toBe(0);
    await tooEarly.close();
    await welcome.getByRole('button', { name: 'Agree' }).click();
    await alreadyOpen.bringToFront();
    await untilRemembered(app, 'barrel adjuster');
  });

  const url = `${await serveOnLoopback(htmlOf(starterPage))}/starter`;
  await (await readPage(app, { ...starterPage, url })).close();
  const chat = await openChat(app, { layout: 'claude', title: sampleChat.title, answers: [sampleChat.answer] });
  await say(chat, sampleChat.prompt);
  await untilRemembered(app, sampleChat.answer);

  const panel = await app.openPanel(chat);
  const cards = panel.getByRole('article');
  const best = cards.first();

  await test.step('a note joins the pages and the chat', async () => {
    await panel.getByRole('button', { name: 'Write a note' }).click();
    await panel.getByRole('textbox', { name: 'Note' }).fill(sampleNote);
    await panel.getByRole('button', { name: 'Save note' }).click();
    await expect(cards.getByRole('heading')).toHaveText(['Note', sampleChat.title, starterPage.title, chainPage.title]);
  });

  await test.step('exact words find both sides of the chat, and the note, which is then forgotten', async () => {
    await search(panel, 'cope');
    await expect(best).toContainText(`You: ${sampleChat.prompt}`);
    await search(panel, 'chervil');
    await expect(best).toContainText(sampleChat.answer);
    await search(panel, 'HG601');
    await expect(best.locator('mark')).toHaveText(['HG601']);
    await best.getByRole('button', { name: 'Forget' }).click();
    await expect(cards.filter({ hasText: 'HG601' })).toHaveCount(0);
  });

  await test.step('a question that shares no word with the page finds it', async () => {
    const page = JSON.stringify(starterPage).toLowerCase();
    expect(starterQuestion.split(' ').filter((word) => page.includes(word.slice(0, 5)))).toEqual([]);
    await search(panel, starterQuestion);
    await expect(best.getByRole('heading')).toHaveText(starterPage.title);
    await expect(best.locator('.facts').first()).toHaveText(/127\.0\.0\.1.*Matches meaning/);
    await best.getByRole('button', { name: 'Pin' }).click();
    await expect(best.getByRole('button', { name: 'Pin' })).toHaveAttribute('aria-pressed', 'true');
  });

  await test.step('Open leads to the page', async () => {
    await best.getByRole('button', { name: 'Open' }).first().click();
    const opened = await waitForPage(app.context, url);
    await expect(opened.getByRole('heading')).toHaveText(starterPage.title);
  });

  await test.step('Insert keeps the draft around the caret, and one undo takes it back', async () => {
    const form = await app.visit('https://forum.example/new', '<textarea></textarea>');
    const box = form.getByRole('textbox');
    await box.pressSequentially('Before.After.');
    for (const _ of 'After.') await box.press('ArrowLeft');
    await best.getByRole('button', { name: 'Insert' }).first().click();
    const question = panel.getByRole('region', { name: 'What may forum.example receive?' });
    await expect(question).toBeVisible();
    await expect(box).toHaveValue('Before.After.');
    await question.getByRole('button', { name: 'Allow' }).click();
    await expect(box).toHaveValue(
      /^Before\.\[Background.*\]\nFrom “Keeping a sourdough .*” \(127\.0\.0\.1, .*\d{4}\):\n> # Keeping.*\n>\n> Away for two weeks\?.*\n(>.*\n)*\[End.*\]\nAfter\.$/,
    );
    expect(await app.engine.activity.list()).toMatchObject([{ destination: 'forum.example', way: 'panel' }]);
    await box.press('ControlOrMeta+z');
    await expect(box).toHaveValue('Before.After.');
  });

  expect(await requests()).toEqual([]);
});

test('the watch on requests sees one from each context of an extension that is allowed to make them', async ({
  launch,
}) => {
  const leaky = test.info().outputPath('leaky');
  await cp(buildDir, leaky, { recursive: true });
  const manifest = await readFile(join(leaky, 'manifest.json'), 'utf8');
  await writeFile(join(leaky, 'manifest.json'), manifest.replace("connect-src 'self'", 'connect-src *'));
  const origin = await serveOnLoopback('');

  const { app, requests } = await launchWatched(launch, test.info().outputPath('net-log.json'), leaky);
  await app.agree();
  await app.serve('https://site.example/**', '<title>Site</title>');
  const panel = await app.openPanel(await app.visit('https://site.example/'));
  const offscreen = await waitForPage(app.context, app.url('offscreen.html'));
  await expect.poll(() => offscreen.workers().length).toBeGreaterThan(0);
  const contexts = { background: app.context.serviceWorkers()[0], offscreen, panel, worker: offscreen.workers()[0] };
  for (const [name, context] of Object.entries(contexts))
    await context?.evaluate(`fetch('${origin}/${name}').then(() => {})`);
  await app.control.evaluate(`chrome.tabs.query({ url: 'https://site.example/' }).then(([tab]) =>
    chrome.scripting.executeScript({ target: { tabId: tab.id }, func: () => fetch('/content-script').then(() => {}) }))`);

  const expected = [...Object.keys(contexts).map((name) => `${origin}/${name}`), 'https://site.example/content-script'];
  expect(await requests()).toEqual(expected);
});
