import { expect, it, vi } from 'vitest';
import { differingSettings, settingsAfterRestore, withBackupSettings } from './restored-settings';
import { firstSettings } from './settings';

vi.mock('wxt/browser', () => ({}));

const lists = { excluded: ['private.example'], allowed: ['team.example'], chatOrigins: ['https://chat.example'] };
const chosen = { mode: 'allow-list', paused: true, contextBudget: 500, autoLockMinutes: 5 };
const saved = { ...lists, settings: { ...chosen, automatic: ['chat.example'], hasPassphrase: true } };

it('brings all into an empty memory, and leaves automatic context to a yes', () => {
  const after = settingsAfterRestore(firstSettings, saved, true);
  expect(after).toEqual({ ...firstSettings, ...lists, ...chosen });
  expect(differingSettings(after, saved)).toEqual(['automatic']);
});

it('adds only exclusions to a memory that has its own, and offers the rest', () => {
  const after = settingsAfterRestore(firstSettings, saved, false);
  expect(after).toEqual({ ...firstSettings, excluded: lists.excluded });
  expect(differingSettings(after, saved)).toHaveLength(7);
  expect(withBackupSettings(after, saved, ['mode'])).toEqual({ ...after, mode: 'allow-list' });
});

it('never lifts what was chosen here before the restore', () => {
  const own = { ...firstSettings, mode: 'allow-list', paused: true, excluded: ['team.example'] };
  const lax = { ...lists, settings: { ...saved.settings, mode: 'everywhere', paused: false } };
  expect(settingsAfterRestore(own, lax, true)).toMatchObject({ mode: 'allow-list', paused: true, allowed: [] });
});

it('offers allow-list mode where a backup of version 1 lists allowed sites', () => {
  expect(differingSettings(settingsAfterRestore(firstSettings, lists, true), lists)).toEqual(['mode']);
});
