import * as v from 'valibot';
import { type BackedUpSettings, SavedSettings, type SiteLists } from '../../core/saved-settings';
import { defaultBudget } from '../../core/suggestions/suggestion';
import { browserSetting } from '../../platform/browser-setting';

const Stored = v.object({
  /** The user has agreed to capture, on the welcome page. */
  agreed: v.optional(v.boolean(), false),
  paused: v.optional(v.boolean(), false),
  /** In `allow-list` mode only `allowed` sites are captured. */
  mode: v.optional(v.picklist(['everywhere', 'allow-list']), 'everywhere'),
  /** Hosts without `www.`; each covers its subdomains. */
  excluded: v.optional(v.array(v.string()), []),
  allowed: v.optional(v.array(v.string()), []),
  /** Origins that the user treats as chats: self-hosted apps, and chat sites that are not built in. */
  chatOrigins: v.optional(v.array(v.string()), []),
  /** Sites on which Send adds context by itself. */
  automatic: v.optional(v.array(v.string()), []),
  /** The most characters in a block of context. */
  contextBudget: v.optional(v.number(), defaultBudget),
  /** Programs on this computer may ask to use the memory. */
  tools: v.optional(v.boolean(), false),
  hasPassphrase: v.optional(v.boolean(), false),
  /** Zero leaves the memory open until the browser quits. */
  autoLockMinutes: v.optional(v.number(), 15),
  /** Zero without scheduled backups. */
  backupDays: v.optional(v.number(), 0),
  /** The user has said yes or no to scheduled backups. */
  hasChosenBackups: v.optional(v.boolean(), false),
  /** Scheduled backups have a recovery key that the user has yet to put somewhere safe. */
  isBackupKeyUnsaved: v.optional(v.boolean(), false),
  lastBackup: v.optional(
    v.object({
      at: v.number(),
      folder: v.optional(v.string()),
      file: v.optional(v.string()),
      /** How many it holds. */
      sources: v.optional(v.number()),
      problem: v.optional(v.string()),
    }),
    {
      at: 0,
    },
  ),
});

/** `halted` is derived, never stored. While it is set, everything but capture behaves as in a pause. */
export type Settings = v.InferOutput<typeof Stored> & { halted?: 'locked' | 'full' };

export const firstSettings: Settings = v.parse(Stored, {});

/** Any version may have written it, so `readStored` checks its shape and fills in what is missing. */
const userSettings = browserSetting<v.InferInput<typeof Stored>>('local', 'settings', {});
const masterKey = browserSetting<string | undefined>('session', 'masterKey', undefined);
const diskFull = browserSetting('session', 'isDiskFull', false);

async function readStored(): Promise<Settings> {
  return v.parse(Stored, await userSettings.read());
}

/**
 * Like `readSettings`, but `paused` is not set by a lock or a full disk. Captures are still accepted while the memory
 * is locked.
 */
export async function readCaptureSettings(): Promise<Settings> {
  const [stored, key, isDiskFull] = await Promise.all([readStored(), masterKey.read(), diskFull.read()]);
  const halted = stored.hasPassphrase && !key ? 'locked' : isDiskFull ? 'full' : undefined;
  return halted ? { ...stored, halted } : stored;
}

export async function readSettings(): Promise<Settings> {
  const settings = await readCaptureSettings();
  return settings.halted ? { ...settings, paused: true } : settings;
}

/** The lock keeps two pages that change settings at once from losing one of the changes. */
export async function changeSettings(change: (settings: Settings) => Settings): Promise<void> {
  await navigator.locks.request('settings', async () => {
    await userSettings.write(change(await readStored()));
  });
}

export function watchSettings(listener: (settings: Settings) => void): void {
  let last = Promise.resolve();
  function onChanged(): void {
    last = last.then(readSettings).then(listener, () => undefined);
  }
  for (const setting of [userSettings, masterKey, diskFull]) setting.watch(onChanged);
}

export const holdKey = (key: string): Promise<void> => masterKey.write(key);
export const dropKey = masterKey.remove;
export const heldKey = masterKey.read;
export const setDiskFull = diskFull.write;

export const siteListsOf = ({ excluded, allowed, chatOrigins }: Settings): SiteLists => ({
  excluded,
  allowed,
  chatOrigins,
});

/** The settings that go into a backup. `paused` is the user's own pause only. */
export async function settingsForBackup(): Promise<BackedUpSettings> {
  const stored = await readStored();
  return { ...siteListsOf(stored), settings: v.parse(SavedSettings, stored) };
}
