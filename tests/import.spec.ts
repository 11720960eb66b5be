import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Page } from '@playwright/test';
import { waitForPage } from '../cli/browser/launch';
import { search } from '../cli/demo/steps';
import { startImport } from '../scripts/eval/import-file';
import { bookmarksFile, bytesOf, chatgptChat, claudeChat, zipOf } from './fixtures/exports';
import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';
import { buildWithAllPermissions } from './harness/permissions';

async function saved(name: string, content: unknown): Promise<string> {
  const path = test.info().outputPath(name);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, bytesOf(content));
  return path;
}

const report = (page: Page) => page.getByRole('region', { name: 'This import' });
const counts = (page: Page) => page.getByRole('list', { name: 'Counts' }).getByRole('listitem');

test('the welcome page leads through an import to a first recall', async ({ launch }) => {
  const app = await launch();
  const page = await waitForPage(app.context, app.url('options.html#welcome'));
  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await expect(page.getByText('Nothing is imported until you agree')).toBeVisible();
  await expect(page.getByLabel('Files to import')).toHaveCount(0);
  await page.getByRole('link', { name: 'welcome page' }).click();
  await page.getByLabel('Save an encrypted backup').uncheck();
  await page.getByRole('button', { name: 'Agree and start remembering' }).click();
  await page.getByRole('link', { name: 'Go to the import page' }).click();

  const markup = '<img src="/icon/16.png" class="stray">';
  const inner = await zipOf({
    'conversations-000.json': [chatgptChat('a', ['Which flour for a starter?', 'Wholegrain rye.']), { id: 'shell' }],
    'conversations-001.json': [{ title: markup, mapping: 7 }],
    'chat.html': '<p>Wholegrain rye.</p>',
  });
  const files = [
    await saved('export.zip', await zipOf({ 'Activity/chatgpt-0001.zip': inner }, { zip64: true })),
    await saved('memories.json', { conversations_memory: 'The sample user bakes on Sundays.' }),
    await saved('bookmarks.html', bookmarksFile('<DT><A HREF="https://mill.example/">A sample mill</A>')),
    await saved('manifest-1.json', { data_files: [] }),
  ];
  await page.getByLabel('Files to import').setInputFiles(files);
  await expect(report(page).getByRole('heading')).toHaveText('Imported 2 sources, and 2 failed');
  await expect(counts(page)).toHaveText(['2 Imported', '0 Already present', '1 Empty', '2 Failed', '1 Left out']);
  await expect(report(page)).toContainText('Claude’s list of download links');
  await expect(report(page).getByText(markup)).toBeVisible();
  expect((await app.engine.work.status()).sources).toBe(2);
  await page.getByRole('button', { name: 'Keep as a note' }).click();
  await page.getByRole('button', { name: 'Kept as a note' }).click();

  await page.getByLabel('Files to import').setInputFiles(files.slice(0, 3));
  await expect(report(page).getByRole('heading')).toHaveText('Nothing new was imported, and 1 failed');
  expect((await app.engine.work.status()).sources).toBe(3);
  const card = (await search(await app.openPanel(page), 'starter flour')).first();
  await expect(card).toContainText('Sample a');
  await expect(card).toContainText('2024');
  await page.bringToFront();

  await app.engine.forgetting.listed({});
  await page.getByLabel('Files to import').setInputFiles(files.slice(0, 3));
  const forgotten = page.getByRole('region', { name: 'Forgotten earlier' });
  await forgotten.getByLabel('Sample a').check();
  await expectAccessible(page);
  await forgotten.getByRole('button', { name: 'Bring back' }).click();
  await expect(report(page).getByRole('heading')).toHaveText('Imported 1 source');
  await expect(forgotten.getByRole('checkbox')).toHaveCount(1);
  expect((await app.engine.work.status()).sources).toBe(1);
});

test('an import can be cancelled, and goes on in a restarted browser', async ({ app }) => {
  const chats = Array.from({ length: 4_000 }, (_, at) => claudeChat(`c${at}`, [`Question ${at}`]));
  const path = await saved('conversations.json', chats);
  const page = await app.visit(app.url('options.html#import'));
  // Pressed from within the page, so that the import cannot end first on a fast machine.
  await page.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector('.counts b')?.textContent === '0') return;
      document.querySelector<HTMLElement>('[aria-busy="true"] .progress button')?.click();
    }).observe(document.body, { subtree: true, characterData: true });
  });
  await page.getByLabel('Files to import').setInputFiles(path);
  await expect(page.getByRole('button', { name: 'Resume' })).toBeVisible();
  const { sources } = await app.engine.work.status();
  expect(sources).toBeLessThan(chats.length);
  await expect(counts(page).first()).toHaveText(`${sources.toLocaleString('en')} Imported`);
  expect((await app.engine.recall.search({ text: '"Question 7"' })).cards[0]?.title).toBe('Sample c7');

  const again = await app.relaunch();
  await expect((await again.visit(again.url('options.html#import'))).getByText('Choose the same files')).toBeVisible();
  const resumed = await startImport(again, path);
  await expect(report(resumed).getByRole('heading')).toHaveText('Imported 4,000 sources');
  await expect(counts(resumed).nth(1)).toHaveText('0 Already present');
  expect(await again.control.evaluate('chrome.storage.local.get()')).not.toHaveProperty('unfinishedImport');
});

test('a dropped folder gives documents, and the history gives links under the site rules', async ({ launch }) => {
  const extensionDir = await buildWithAllPermissions();
  const app = await launch({ extensionDir });
  await waitForPage(app.context, app.url('options.html#welcome'));
  await app.setSettings({ agreed: true, excluded: ['private.example'] });

  const printed = await app.context.newPage();
  await printed.setContent('<title>Oven</title><p>The sample oven needs an hour to heat its baking stone through.</p>');
  const folder = dirname(await saved('papers/oven.pdf', await printed.pdf()));
  await saved('papers/broken.pdf', '%PDF-1.7 and no more');
  await saved('papers/deep/loaf.md', '# Loaf\nKnead the rye.');
  await saved(
    'papers/mill.html',
    '<title>Mill</title><p>The sample mill grinds on Mondays.</p><script>hidden()</script>',
  );
  const page = await app.visit(app.url('options.html#import'));
  await page.getByText('Drop files or a folder here').waitFor();
  const session = await app.context.newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 200,
      y: 200,
      data: { items: [], files: [folder], dragOperationsMask: 1 },
    });
  await expect(report(page).getByRole('heading')).toHaveText('Imported 3 sources, and 1 failed');
  const latest = async () =>
    (await app.engine.sources.recent()).latest.map(({ kind, title }) => `${kind} ${title}`).sort();
  expect(await latest()).toEqual(['document Loaf', 'document Mill', 'document Oven']);

  for (const url of ['https://mill.example/', 'https://private.example/'])
    await app.control.evaluate(`chrome.history.addUrl({ url: '${url}' })`);
  await page.getByRole('button', { name: 'Import history' }).click();
  await expect(report(page).getByRole('heading')).toHaveText('Imported 1 source');
  await expect(report(page)).toContainText('You excluded its site.');
  expect(await app.engine.sources.sites()).toEqual([{ site: 'mill.example', sources: 1 }]);
});
