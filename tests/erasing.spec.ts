import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { type App, expect, test } from './harness';

const note = 'The stopcock is under the stairs.';

/** A saved copy and the panel, each showing the note. */
async function showNote(app: App): Promise<Page[]> {
  await app.saveNote(note);
  const [sourceId] = (await app.engine.data.allAbout('stopcock', 0)).sourceIds;
  const copy = await app.visit(app.url(`options.html#source=${sourceId}`));
  const panel = await app.openPanel(copy);
  for (const page of [copy, panel]) await expect(page.getByText(note).first()).toBeVisible();
  return [copy, panel];
}

async function filesWith(folder: string, word: string): Promise<string[]> {
  const found: string[] = [];
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const bytes = entry.isFile() ? await readFile(path) : undefined;
    if (bytes?.includes(word) || bytes?.includes(word, 0, 'utf16le')) found.push(path);
  }
  return found;
}

test('Lock and Erase empty every open page, and what is chosen next stays', async ({ app }) => {
  const [copy, panel] = await showNote(app);
  const typed = 'four sample words here';
  const page = await app.visit(app.url('options.html#lock'));
  for (const field of await page.getByRole('form', { name: 'Set the passphrase' }).locator('input').all())
    await field.fill(typed);
  await page.getByRole('button', { name: 'Set the passphrase' }).click();
  await expect(page.locator('code')).toBeVisible();
  await app.control.evaluate(() => chrome.runtime.sendMessage({ route: 'lockNow', input: {} }));
  await expect(app.engine.work.status()).rejects.toThrow('locked');
  for (const each of [copy, panel, page]) {
    await expect(each.getByText('Your memory is locked', { exact: true })).toBeVisible();
    expect(await each.content()).not.toContain('stopcock');
  }
  await page.getByLabel('Passphrase or recovery key').fill(typed);
  await page.getByRole('button', { name: 'Unlock' }).click();
  for (const each of [copy, panel]) await expect(each.getByText(note).first()).toBeVisible();

  await page.getByRole('link', { name: 'Your data' }).click();
  await page.getByLabel('Type erase to confirm').fill('erase');
  await page.getByRole('button', { name: 'Erase', exact: true }).click();
  for (const each of [copy, page]) await expect(each.getByRole('button', { name: /^Agree/ })).toBeVisible();
  await expect(panel.getByText('Your memory is off')).toBeVisible();
  expect(copy.url()).toBe(app.url('options.html'));

  await app.setSettings({ agreed: true, excluded: ['private.example'] });
  await expect(panel.getByRole('button', { name: 'Timeline' })).toBeVisible();
  await app.saveNote('The fuse box is in the hall.');
  await expect(panel.getByRole('article')).toHaveText([/fuse box/]);
  const again = await app.relaunch();
  await expect.poll(() => again.engine.work.status()).toMatchObject({ sources: 1 });
  expect(await again.control.evaluate(() => chrome.storage.local.get())).toMatchObject({
    settings: { agreed: true, excluded: ['private.example'] },
  });
});

test('words typed into any field of any screen reach no file of the profile', async ({ app }) => {
  await app.saveNote(note);
  const page = await app.visit(app.url('options.html#welcome'));
  const fields = page.locator('textarea, input:is(:not([type]), [type="text"], [type="search"], [type="url"])');
  let typedInto = 0;
  for (const link of await page.getByRole('navigation').getByRole('link').all()) {
    await link.click();
    await expect(link).toHaveAttribute('aria-current', 'page');
    for (const field of await fields.filter({ visible: true }).all()) {
      await field.fill('quokkaword');
      typedInto++;
    }
  }
  expect(typedInto).toBeGreaterThan(3);
  // The same in an ordinary page shows that the browser has written its files.
  const other = await app.visit('https://form.example/', '<input aria-label="Sample">');
  await other.getByLabel('Sample').fill('wombatword');
  await other.goto('https://form.example/#next');
  await app.context.close();
  expect(await filesWith(app.profileDir, 'wombatword')).not.toEqual([]);
  expect(await filesWith(app.profileDir, 'quokkaword')).toEqual([]);
});
