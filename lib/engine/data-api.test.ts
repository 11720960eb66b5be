import { expect, it, vi } from 'vitest';
import { device, quiet, sites } from '../../tests/support/backup';
import { page } from '../../tests/support/memory';
import { dataApi } from './data-api';
import { Job } from './job';
import { syncApi } from './sync-api';
import { Upkeep } from './upkeep';

vi.mock('./client', () => ({ watchEngine: () => undefined }));

async function guarded() {
  const { memory, clock } = await device([page('a', 'Peanut allergy.')]);
  await memory.sharing.edit({ action: 'guard', kinds: ['health'] });
  const parts = { memory, upkeep: new Upkeep(memory, quiet), job: new Job(quiet), announce: quiet };
  return { memory, clock, api: { ...dataApi(parts), ...syncApi(parts, () => true) } };
}

it.each([
  ['the Markdown export', (api) => api.exportMarkdown()],
  ['the export of a selection', (api) => api.exportMarkdown({ sourceIds: [], factIds: [] })],
  ['a plain backup', (api) => api.backUp(sites)],
  ['a backup with any passphrase', (api) => api.backUp(sites, 'four sample words here')],
  ['a new passphrase for scheduled backups', (api) => api.setBackupSecret('four sample words here')],
  ['the recovery key', (api) => api.backupRecoveryKey()],
  ['the pairing code', (api) => api.pairingCode()],
  ['joining by a code', (api) => api.joinSync('Desk', 'code')],
])('asks again before %s, while a sensitive kind is guarded', async (_, leave) => {
  const { memory, api } = await guarded();
  await expect(leave(api)).rejects.toThrow('Confirm that it is you');
  expect(memory.sharing.isWaitingOnGuard).toBe(true);
});

it('lets files leave for five minutes after a proof, and scheduled backups at any time', async () => {
  const { memory, clock, api } = await guarded();
  await api.setBackupSecret();
  expect((await api.scheduledBackup(sites)).url).toMatch(/^blob:/);
  memory.sharing.liftGuard();
  expect(await (await api.backUp(sites)).file.text()).toContain('Peanut');
  clock.now += 6 * 60_000;
  await expect(api.backUp(sites)).rejects.toThrow('Confirm that it is you');
});
