import { expect, it, vi } from 'vitest';
import { device, quiet, sites } from '../../../tests/support/backup';
import { page } from '../../../tests/support/memory';
import { featuresOf } from '../features';
import { callWrapper } from '../running/call';
import { Job } from '../running/job';
import { Upkeep } from '../running/upkeep';

vi.mock('../../platform/channels', () => ({ watchEngine: () => undefined }));

async function guarded() {
  const { memory, clock } = await device([page('a', 'Peanut allergy.')]);
  await memory.sharing.edit({ action: 'guard', kinds: ['health'] });
  const upkeep = new Upkeep(memory, quiet);
  const parts = { call: callWrapper(memory, upkeep, quiet), memory, upkeep, job: new Job(quiet), announce: quiet };
  return { memory, clock, api: featuresOf(parts) };
}

it.each([
  ['the Markdown export', (api) => api.data.exportMarkdown()],
  ['the export of a selection', (api) => api.data.exportMarkdown({ sourceIds: [], factIds: [] })],
  ['a plain backup', (api) => api.backups.write(sites)],
  ['a backup with any passphrase', (api) => api.backups.write(sites, 'four sample words here')],
  ['a new passphrase for scheduled backups', (api) => api.backups.setSecret('four sample words here')],
  ['the recovery key', (api) => api.backups.recoveryKey()],
  ['the pairing code', (api) => api.sync.pairingCode()],
  ['joining by a code', (api) => api.sync.join('Desk', 'code')],
])('asks again before %s, while a sensitive kind is guarded', async (_, leave) => {
  const { memory, api } = await guarded();
  await expect(leave(api)).rejects.toThrow('Confirm that it is you');
  expect(memory.sharing.isWaitingOnGuard).toBe(true);
});

it('lets files leave for five minutes after a proof, and scheduled backups at any time', async () => {
  const { memory, clock, api } = await guarded();
  await api.backups.setSecret();
  expect((await api.backups.writeScheduled(sites)).url).toMatch(/^blob:/);
  memory.sharing.liftGuard();
  expect(await (await api.backups.write(sites)).file.text()).toContain('Peanut');
  clock.now += 6 * 60_000;
  await expect(api.backups.write(sites)).rejects.toThrow('Confirm that it is you');
});
