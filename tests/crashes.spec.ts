import { saveNote } from '../scripts/browser/control';
import { Trial } from '../scripts/stress/trial';
import { expect, test } from './harness';
import { buildWithQuota } from './harness/permissions';

test('a kill in each activity loses, duplicates and resurrects nothing, and the oracle would tell', async () => {
  test.slow();
  const trial = await Trial.start(test.info().outputPath('profile'), 1);
  try {
    for (let round = 0; round < 7; round++) await trial.round();
    expect(await trial.report()).toMatchObject({ kills: 7, lost: 0, duplicated: 0, resurrected: 0 });

    const [gone, twice, back] = trial.pick(3, ({ state }) => state === 'acknowledged');
    await trial.engine.forgetSources((await trial.engine.allAbout(gone.mark, 0)).sourceIds);
    await saveNote(trial.browser, twice.texts[0]);
    back.state = 'forgotten';
    await trial.engine.drainInbox();
    expect(await trial.report()).toMatchObject({ lost: 1, duplicated: 1, resurrected: 1 });
  } finally {
    await trial.browser.context.close();
  }
});

test('a capture waits for the engine through a crash, and a full disk or a newer database harms nothing', async ({
  app: first,
}) => {
  await first.engine.status();
  // Holding the writer's lock keeps any new engine from opening the memory.
  await first.control.evaluate(`new Promise((held) => {
    navigator.locks.request('memory-writer', () => new Promise(() => held()));
    chrome.offscreen.closeDocument();
  })`);
  await first.saveNote('Saved without the engine.');
  await first.kill();
  const app = await first.relaunch({ extensionDir: await buildWithQuota() });
  const badge = () => app.control.evaluate(() => chrome.action.getBadgeText({}));
  const origin = `chrome-extension://${app.extensionId}`;
  const cdp = await app.context.newCDPSession(app.control);
  // Before the first write, at which the browser reserves room for those that follow.
  await cdp.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  const panel = await app.openPanel();

  await test.step('a full disk pauses capture until Resume', async () => {
    await expect(app.saveNote('Refused for lack of room.')).rejects.toThrow('The disk is full.');
    await expect.poll(badge).toBe('full');
    await expect(panel.getByText('The disk is full, so remembering is paused.')).toBeVisible();
    await cdp.send('Storage.overrideQuotaForOrigin', { origin });
    await panel.getByRole('button', { name: 'Resume' }).click();
    await expect.poll(badge).toBe('');
    await app.saveNote('Saved after resuming.');
    await expect(panel.getByRole('article')).toHaveText([/after resuming/, /without the engine/]);
    await expect(panel.getByText('The disk is full')).toBeHidden();
  });

  await test.step('a newer database is left as it is, with its keys', async () => {
    await app.control.evaluate(`new Promise((done) => {
      indexedDB.open('throughline', 20).onsuccess = ({ target }) => done(target.result.close());
    }).then(() => chrome.offscreen.closeDocument())`);
    const refusal = 'saved by a newer Throughline';
    await expect(app.saveNote('Refused.')).rejects.toThrow(refusal);
    await expect.poll(() => app.engine.status().then(String, String)).toContain(refusal);
    await expect(app.engine.destroyKeys()).rejects.toThrow(refusal);
    await panel.reload();
    await expect(panel.getByText(refusal).first()).toBeVisible();
    const stored = await app.control.evaluate(`new Promise((done) => {
      indexedDB.open('throughline').onsuccess = ({ target: { result } }) => {
        result.transaction('sources').objectStore('sources').count().onsuccess = ({ target }) => done([result.version, target.result]);
      };
    })`);
    expect(stored).toEqual([20, 2]);
  });
});
