import { type ReadonlySignal, signal } from '@preact/signals';
import {
  changeSettings,
  readSettings,
  type Settings,
  setDiskFull,
  watchSettings,
} from '../../lib/protocol/settings/settings';

const current = signal(await readSettings());
watchSettings((changed) => {
  current.value = changed;
});
// A lock or a full disk may have come between the first reading and the watch.
current.value = await readSettings();

export const settings: ReadonlySignal<Settings> = current;

export async function updateSettings(change: Partial<Settings>): Promise<void> {
  if (change.paused === false) await setDiskFull(false);
  await changeSettings((stored) => ({ ...stored, ...change }));
}
