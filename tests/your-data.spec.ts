import { readFile } from 'node:fs/promises';
import { waitForPage } from '../cli/browser/launch';
import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';
import { downloaded, submit } from './harness/forms';
import { buildWithAllPermissions } from './harness/permissions';

const passphrase = 'four sample words here';

test('a memory is backed up, partly forgotten, erased and restored', async ({ launch }) => {
  const app = await launch({ extensionDir: await buildWithAllPermissions() });
  // This build lies in another folder. Another id would mean another, empty memory.
  expect(app.extensionId).toBe('mnhjcfcennnnjiehccejhkkliaoalfoa');
  const page = await waitForPage(app.context, app.url('options.html#welcome'));
  await app.setSettings({ agreed: true, excluded: ['private.example'] });
  for (const note of ['Ana Lima has the ladder.', 'The stopcock is under the stairs.']) await app.saveNote(note);
  await page.getByRole('link', { name: 'Your data' }).click();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const restore = async (file: string, typed: string) => {
    await page.getByLabel('Backup to restore').setInputFiles(file);
    await submit(page, 'Restore', [typed]);
  };

  const backup = await downloaded(page, () => submit(page, 'Back up', [passphrase, passphrase]));
  expect(await readFile(backup, 'utf8')).toMatch(/^\{"format":"throughline-backup","version":2,.*\n[\w+/=]+\n$/);
  expect(await readFile(await downloaded(page, () => press('Export as Markdown')), 'latin1')).toMatch(
    /Notes\/.* Ana Lima has/,
  );
  const diagnostics = await readFile(await downloaded(page, () => press('Save diagnostics')), 'utf8');
  expect(JSON.parse(diagnostics)).toMatchObject({ memory: { sources: 2 }, settings: { excluded: 1 } });
  expect(diagnostics).not.toMatch(/ladder|stopcock|private\.example/);

  await test.step('what is forgotten stays out of a restore', async () => {
    await page.getByLabel('A person, site or subject').fill('ana lima');
    await press('Find');
    await expect(page.getByText('1 source and 0 facts ticked')).toBeVisible();
    await expectAccessible(page);
    await press('Forget');
    await expect(page.getByText('Nothing in your memory has these words.')).toBeVisible();
    await press('Dismiss');
    await restore(backup, 'the wrong words');
    await expect(page.getByRole('alert')).toContainText('The passphrase is wrong');
    await submit(page, 'Restore', [passphrase]);
    await expect(page.getByText(/0 sources added; 1 here already; 1 left out/)).toBeVisible();
  });

  await test.step('a scheduled backup is saved outside the profile', async () => {
    await page.getByText('Scheduled backups', { exact: true }).click();
    await submit(page, 'Switch on', [passphrase, passphrase]);
    await expect(page.getByText(/^Saved .*, as backup-a\.$/)).toBeVisible();
  });
  const [{ filename: scheduled }] = await app.control.evaluate(() =>
    chrome.downloads.search({ orderBy: ['-startTime'], limit: 1 }),
  );
  expect(scheduled).not.toContain(app.profileDir);

  await test.step('after erasing, that backup brings back the rest, with its deletions', async () => {
    await page.getByLabel('Type erase to confirm').fill('erase');
    await Promise.all([page.waitForEvent('load'), press('Erase')]);
    expect(await app.engine.work.status()).toMatchObject({ sources: 0 });
    expect(await app.control.evaluate(() => chrome.storage.local.get())).toEqual({});
    await page.getByRole('link', { name: 'Your data' }).click();
    await restore(scheduled, passphrase);
    await expect(page.getByText('Restored. 1 source added.')).toBeVisible();
    await restore(backup, passphrase);
    await expect(page.getByText(/0 sources added; 1 here already; 1 left out/)).toBeVisible();
    await expect(page.getByRole('region', { name: 'Privacy report' })).toContainText('Note: 1');
    await page.getByRole('region', { name: 'Forgotten since this backup' }).getByRole('checkbox').check();
    await submit(page, 'Bring back');
    await expect(page.getByText('Brought back 1 source.')).toBeVisible();
    expect(await app.engine.work.status()).toMatchObject({ sources: 2 });
    expect(await app.control.evaluate(() => chrome.storage.local.get())).toMatchObject({
      settings: { excluded: ['private.example'] },
    });
  });
});

test('a passphrase locks recall, guards what is sensitive, and outlasts a crash', async ({ app }) => {
  await app.saveNote('I am allergic to peanuts.');
  const page = await app.visit(app.url('options.html#lock'));
  const badge = (of) => of.control.evaluate(() => chrome.action.getBadgeText({}));
  await submit(page, 'Set the passphrase', [passphrase, passphrase]);
  const recoveryKey = await page.locator('code').innerText();
  await page.getByText('Ask again before').click();

  await test.step('health needs the device or the passphrase again, even when released by hand', async () => {
    await page.getByLabel('Health').click();
    await submit(page, 'Save', [passphrase]);
    await expect(page.getByText('Saved.')).toBeVisible();
    const cdp = await app.context.newCDPSession(page);
    await cdp.send('WebAuthn.enable');
    const options = {
      protocol: 'ctap2',
      transport: 'internal',
      hasUserVerification: true,
      isUserVerified: true,
      hasPrf: true,
    } as const;
    await cdp.send('WebAuthn.addVirtualAuthenticator', { options });
    await page.getByText('Fingerprint, face').click();
    await submit(page, 'Set it up', [passphrase]);
    await expect(page.getByText('This device can stand in')).toBeVisible();
    await expectAccessible(page);
    const items = [{ key: 'k', label: 'Allergy', text: 'peanuts', sourceIds: [] }];
    const release = () =>
      app.engine.sharing.release({ id: 'r', destination: 'chat.example', way: 'panel', items, anyway: ['k'] });
    expect(await release()).toEqual({ sent: [], withheld: { k: { reason: 'guarded' } } });
    await page.getByRole('link', { name: 'Your data' }).click();
    const exportAll = () => page.getByRole('button', { name: 'Export as Markdown' }).click();
    await exportAll();
    await expect(page.getByText('Sensitive things would leave')).toBeVisible();
    await page.getByText('Something sensitive is withheld').click();
    await page.getByRole('button', { name: 'Use this device' }).click();
    await expect(page.getByText('Something sensitive is withheld')).toBeHidden();
    await downloaded(page, exportAll);
    expect((await release()).sent).toEqual(items);
  });

  await test.step('it stays open when the engine restarts, until it is locked', async () => {
    await app.control.evaluate('chrome.offscreen.closeDocument()');
    expect(await app.engine.work.status()).toMatchObject({ sources: 1 });
    await page.getByRole('link', { name: 'Lock' }).click();
    await page.getByRole('button', { name: 'Lock now' }).click();
    await expect(page.getByText('Your memory is locked')).toBeVisible();
    await expect.poll(() => badge(app)).toBe('lock');
    await expect
      .poll(() => app.engine.recall.search({ text: 'peanuts' }).catch(String))
      .toContain('Your memory is locked.');
    await app.saveNote('Written while locked.');
  });

  await test.step('after a crash it is locked, and the recovery key opens it', async () => {
    await app.kill();
    const again = await app.relaunch();
    const panel = await again.openPanel();
    await submit(panel, 'Unlock', ['the wrong words']);
    await expect(panel.getByRole('alert')).toContainText('neither the passphrase nor the recovery key');
    await expectAccessible(panel);
    await submit(panel, 'Unlock', [recoveryKey]);
    // No card moves while the pointer is over the list.
    await panel.mouse.move(0, 0);
    await expect(panel.getByRole('article')).toHaveText([/Written while locked/, /allergic to peanuts/]);
    await expect.poll(() => badge(again)).toBe('');
  });
});
