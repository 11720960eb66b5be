import { type ReadonlySignal, signal } from '@preact/signals';
import { changeSettings, readSettings, type Settings, watchSettings } from '../../lib/privacy/settings';

const current = signal(await readSettings());
watchSettings((changed) => {
  current.value = changed;
});

export const settings: ReadonlySignal<Settings> = current;

export function updateSettings(change: Partial<Settings>): Promise<void> {
  return changeSettings((stored) => ({ ...stored, ...change }));
}
