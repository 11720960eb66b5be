import { waitForPage } from '../cli/browser/launch';
import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';
import { submit } from './harness/forms';
import { buildWithAllPermissions } from './harness/permissions';

const settingsOf = (app) => app.control.evaluate(async () => (await chrome.storage.local.get()).settings);
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const oldPage = { kind: 'page', url: 'https://old.example/', title: 'Old', text: 'From long ago.', at: 1e12 };

test('agreeing sets up backups, from which a fresh install gets the memory and its settings back', async ({
  launch,
}) => {
  const first = await launch({ extensionDir: await buildWithAllPermissions() });
  const welcome = await waitForPage(first.context, first.url('options.html#welcome'));
  await press(welcome, 'Agree and start remembering');
  const key = await welcome.getByRole('region', { name: 'Recovery key for backups' }).locator('code').innerText();
  await expectAccessible(welcome);
  await press(welcome, 'I have saved it');

  await test.step('the first backup waits for something to save', async () => {
    await welcome.evaluate(() => chrome.runtime.sendMessage({ route: 'backUpIfDue', input: {} }));
    expect(await first.control.evaluate(() => chrome.downloads.search({}))).toEqual([]);
    await first.setSettings({ mode: 'allow-list', allowed: ['old.example'], automatic: ['chat.example'] });
    await first.engine.sharing.edit({ action: 'space', space: { id: 'personal', name: 'Home', keepDays: 30 } });
    await first.engine.sharing.edit({
      action: 'grant',
      destination: 'chat.example',
      grant: { spaces: ['work'], kinds: [] },
    });
    await first.engine.storage.configure({ budget: 20_000 });
    await first.engine.sources.remember([oldPage]);
    await first.control.evaluate(() => chrome.alarms.create('upkeep', { when: Date.now() }));
    await expect.poll(() => settingsOf(first)).toMatchObject({ lastBackup: { file: 'a', sources: 1 } });
  });
  const [{ filename }] = await first.control.evaluate(() => chrome.downloads.search({}));

  const second = await launch();
  const page = await waitForPage(second.context, second.url('options.html#welcome'));
  async function restore() {
    await page.getByLabel('Backup to restore').setInputFiles(filename);
    await submit(page, 'Restore', [` ${key.toLowerCase()}`]);
  }

  await test.step('the welcome page restores it with that key, and the time limit waits for a yes', async () => {
    await page.getByText('Restore a backup').click();
    await restore();
    await expect(page.getByText('Restored. 1 source added.')).toBeVisible();
    await expect(page.getByText(/keeps Home for a month.*forget 1 source now/)).toBeVisible();
    expect(await settingsOf(second)).toMatchObject({ agreed: false, mode: 'allow-list', automatic: [] });
    expect((await second.engine.sharing.rules()).grants).toHaveProperty(['chat.example']);
    expect(await second.engine.storage.report(0)).toMatchObject({ budget: 20_000 });
    await expect(page.getByRole('region', { name: 'Settings in the backup' }).getByRole('checkbox')).toHaveCount(1);
    await expectAccessible(page);
    await page.getByLabel('Save an encrypted backup').uncheck();
    await press(page, 'Agree and start remembering');
    await expect.poll(() => settingsOf(second)).toMatchObject({ agreed: true, backupDays: 0, hasChosenBackups: true });
  });

  await test.step('a memory that has its own settings is offered the backup’s', async () => {
    await second.setSettings({ mode: 'everywhere' });
    await second.engine.sharing.edit({ action: 'grant', destination: 'chat.example' });
    await page.getByRole('link', { name: 'Your data' }).click();
    await restore();
    await page.getByLabel('What sites may receive').check();
    await submit(page, 'Take these');
    await expect(page.getByLabel('What sites may receive')).toBeHidden();
    await expect(page.getByLabel('Remember only on allowed sites')).not.toBeChecked();
    expect((await second.engine.sharing.rules()).grants).toHaveProperty(['chat.example']);
    expect(await settingsOf(second)).toMatchObject({ mode: 'everywhere' });
  });

  await test.step('the side panel asks about the limit, and about what an import brings under it', async () => {
    await second.engine.limits.expire();
    expect(await second.engine.work.status()).toMatchObject({ sources: 1 });
    const panel = await second.openPanel();
    await press(panel, 'Apply it here');
    await expect.poll(() => second.engine.work.status()).toMatchObject({ sources: 0 });
    await second.engine.sources.remember([{ ...oldPage, url: 'https://old.example/other' }]);
    await second.engine.limits.expire();
    await expect(panel.getByText('Your time limits would forget 1 source')).toBeVisible();
    await press(panel, 'Keep');
    await expect(panel.getByText('Your time limits')).toBeHidden();
    expect(await second.engine.work.status()).toMatchObject({ sources: 1 });
  });
});

test('someone who agreed before backups were offered is asked once', async ({ launch }) => {
  const app = await launch({ extensionDir: await buildWithAllPermissions() });
  await waitForPage(app.context, app.url('options.html#welcome'));
  await app.setSettings({ agreed: true });
  await app.saveNote('The stopcock is under the stairs.');
  await app.engine.sources.drainInbox();
  const panel = await app.openPanel();
  await expect(panel.getByText('Removing the extension erases')).toBeVisible();
  await press(panel, 'Back up every day');
  await expect(panel.getByText('Save the recovery key to your backups')).toBeVisible();
  await expect.poll(() => settingsOf(app)).toMatchObject({ lastBackup: { file: 'a' } });
  const page = await app.visit(app.url('options.html#data'));
  await press(page, 'I have saved it');
  await press(page, 'Switch off');
  await expect(panel.getByText(/recovery key|Removing the extension erases/)).toBeHidden();
});
