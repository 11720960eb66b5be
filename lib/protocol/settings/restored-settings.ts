import type { BackedUpSettings } from '../../core/saved-settings';
import { firstSettings, type Settings } from './settings';

/** The settings that can be taken from a backup. */
const settingTopics = [
  'mode',
  'paused',
  'allowed',
  'chatOrigins',
  'automatic',
  'contextBudget',
  'autoLockMinutes',
] as const;
export type SettingTopic = (typeof settingTopics)[number];

const both = (own: string[], saved: string[] = []): string[] => [...new Set([...own, ...saved])];

/** Each setting as it would be with the backup's. A backup never ends a pause, or allows a site that is excluded here. */
function backupValuesOf(
  own: Settings,
  { allowed, chatOrigins, settings: saved }: BackedUpSettings,
): Pick<Settings, SettingTopic> {
  return {
    // The first version of the format did not say. Sites that were allowed are its only sign of the mode.
    mode: saved?.mode ?? (allowed.length > 0 ? 'allow-list' : own.mode),
    paused: own.paused || saved?.paused === true,
    allowed: both(
      own.allowed,
      allowed.filter((site) => !own.excluded.includes(site)),
    ),
    chatOrigins: both(own.chatOrigins, chatOrigins),
    automatic: both(own.automatic, saved?.automatic),
    contextBudget: saved?.contextBudget ?? own.contextBudget,
    autoLockMinutes: saved?.autoLockMinutes ?? own.autoLockMinutes,
  };
}

export function differingSettings(own: Settings, saved: BackedUpSettings): SettingTopic[] {
  const fromBackup = backupValuesOf(own, saved);
  return settingTopics.filter((topic) => JSON.stringify(fromBackup[topic]) !== JSON.stringify(own[topic]));
}

export function withBackupSettings(own: Settings, saved: BackedUpSettings, topics: readonly SettingTopic[]): Settings {
  const fromBackup = backupValuesOf(own, saved);
  return { ...own, ...Object.fromEntries(topics.map((topic) => [topic, fromBackup[topic]])) };
}

/**
 * The settings after a restore. Excluded sites are always added. An empty memory also takes every setting that is still
 * at its default, except `automatic`, which releases without a click and so needs consent on this device.
 */
export function settingsAfterRestore(own: Settings, saved: BackedUpSettings, wasEmpty: boolean): Settings {
  const excluded = both(
    own.excluded,
    saved.excluded.filter((site) => !own.allowed.includes(site)),
  );
  const isUnset = (topic: SettingTopic): boolean => Array.isArray(own[topic]) || own[topic] === firstSettings[topic];
  const isSure = (topic: SettingTopic): boolean =>
    topic !== 'automatic' && (topic !== 'mode' || saved.settings !== undefined);
  return withBackupSettings({ ...own, excluded }, saved, wasEmpty ? settingTopics.filter(isUnset).filter(isSure) : []);
}
