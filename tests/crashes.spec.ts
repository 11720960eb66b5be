import { saveNote } from '../cli/browser/control';
import { activities } from '../scripts/stress/activities/all';
import { isForgotten, isKeptSource } from '../scripts/stress/model';
import { Trial } from '../scripts/stress/trial';
import { expect, test } from './harness';
import { buildWithQuota } from './harness/permissions';

test('a kill in each activity loses, duplicates, resurrects and alters nothing, and the oracle would tell', async () => {
  test.slow();
  const faults: string[] = [];
  const trial = await Trial.start(test.info().outputPath('profile'), 1, (fault) => faults.push(fault));
  try {
    for (const _ of Object.keys(activities)) await trial.round(activities);
    expect(faults).toEqual([]);

    const { engine, model } = trial;
    const [gone, twice, changed] = model.pick(3, isKeptSource);
    const [back] = model.pick(1, isForgotten);
    await engine.forgetting.sources([gone.rowId]);
    await saveNote(trial.browser, twice.promised.turns[0].text);
    await engine.sources.pin(changed.rowId, 'A pin that nobody asked for.');
    // No search finds this, and no list of sources.
    await engine.sharing.edit({ action: 'space', space: { id: 'planted', name: back.mark } });
    await trial.check();
    expect(trial.faults).toEqual({ lost: 1, duplicated: 1, resurrected: 1, altered: 1 });
  } finally {
    await trial.browser.context.close();
  }
});

test('a capture waits for the engine through a crash, and a full disk or a newer database harms nothing', async ({
  app: first,
}) => {
  await first.engine.work.status();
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
      indexedDB.open('throughline', 1000).onsuccess = ({ target }) => done(target.result.close());
    }).then(() => chrome.offscreen.closeDocument())`);
    const refusal = 'saved by a newer Throughline';
    await expect(app.saveNote('Refused.')).rejects.toThrow(refusal);
    await expect.poll(() => app.engine.work.status().then(String, String)).toContain(refusal);
    await expect(app.engine.vault.destroyKeys()).rejects.toThrow(refusal);
    await panel.reload();
    await expect(panel.getByText(refusal).first()).toBeVisible();
    const stored = await app.control.evaluate(`new Promise((done) => {
      indexedDB.open('throughline').onsuccess = ({ target: { result } }) => {
        result.transaction('sources').objectStore('sources').count().onsuccess = ({ target }) => done([result.version, target.result]);
      };
    })`);
    expect(stored).toEqual([1000, 2]);
  });
});
