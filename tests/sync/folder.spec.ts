import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join as joinPath } from 'node:path';
import { storedSources } from '../../cli/browser/control';
import { expect, test } from '../harness';
import { expectAccessible } from '../harness/accessibility';
import { join, openSync, pairingCode, syncNow, textsOf } from '../harness/sync';

/** No test can work the browser's folder picker or its prompt. A dropped folder gives the same handle, and the profile says yes. */
async function deviceWith(launch, name, folder) {
  const profileDir = test.info().outputPath(name);
  await mkdir(joinPath(profileDir, 'Default'), { recursive: true });
  const allowed = { file_system_read_guard: 1, file_system_write_guard: 1 };
  const preferences = { profile: { default_content_setting_values: allowed } };
  await writeFile(joinPath(profileDir, 'Default', 'Preferences'), JSON.stringify(preferences));
  const app = await launch({ profileDir });
  const page = await openSync(app);
  await page.evaluate(() => {
    addEventListener('dragover', (event) => event.preventDefault());
    const dropped = new Promise((resolve) =>
      addEventListener('drop', (event) => {
        event.preventDefault();
        resolve(event.dataTransfer.items[0].getAsFileSystemHandle());
      }),
    );
    globalThis.showDirectoryPicker = () => dropped;
  });
  const cdp = await app.context.newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await cdp.send('Input.dispatchDragEvent', { type, x: 20, y: 20, data });
  return [app, page];
}

test('two profiles share one memory through a folder', async ({ launch }) => {
  const folder = test.info().outputPath('shared');
  await mkdir(folder, { recursive: true });
  const [desk, onDesk] = await deviceWith(launch, 'desk', folder);
  const [travel, onTravel] = await deviceWith(launch, 'travel', folder);
  for (const text of ['I live in Porto.', 'The merger closes in May.', 'The spare key is under the blue pot.'])
    await desk.saveNote(text);
  await desk.engine.sources.drainInbox();
  const idOf = async (app, word) => (await storedSources(app)).find(({ turns }) => turns[0].text.includes(word)).id;
  await desk.engine.sources.mark(await idOf(desk, 'merger'), { space: 'work' });
  await desk.setSettings({ excluded: ['private.example'] });

  await onDesk.getByLabel('Work', { exact: true }).click();
  await expect(onDesk.getByLabel('Work', { exact: true })).not.toBeChecked();
  await expectAccessible(onDesk);
  await onDesk.getByLabel('Name of this device').fill('Desk');
  await onDesk.getByRole('button', { name: 'Choose the folder' }).click();
  await syncNow(desk, onDesk);
  const code = await pairingCode(onDesk);
  await join(onTravel, code.slice(0, -1), 'Travel');
  await expect(onTravel.getByRole('alert')).toContainText('The code is incomplete');
  await join(onTravel, code, 'Travel');
  await expect.poll(() => textsOf(travel)).toEqual(['I live in Porto.', 'The spare key is under the blue pot.']);
  await expect.poll(() => travel.engine.profile.facts()).toMatchObject([{ value: 'Porto' }]);
  await expect(onTravel.getByLabel('Work', { exact: true })).not.toBeChecked();
  await expect
    .poll(() => travel.control.evaluate(() => chrome.storage.local.get('settings')))
    .toMatchObject({ settings: { excluded: ['private.example'] } });

  await travel.engine.forgetting.source(await idOf(travel, 'spare key'));
  await syncNow(travel, onTravel);
  await desk.control.evaluate(() => chrome.alarms.create('sync', { when: Date.now() }));
  await expect.poll(() => textsOf(desk)).toEqual(['I live in Porto.', 'The merger closes in May.']);
  await expect(onDesk.getByRole('listitem').filter({ hasText: 'Travel' })).toContainText('Synced');
  await expectAccessible(onDesk);

  await onDesk.getByRole('button', { name: 'Stop, and empty the storage' }).click();
  await onDesk.getByRole('button', { name: 'Delete them' }).click();
  await expect(onDesk.getByText('Which device is this?')).toBeVisible();
  expect(await readdir(folder)).toEqual([]);
  expect(await textsOf(desk)).toHaveLength(2);
});
