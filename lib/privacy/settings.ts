import * as v from 'valibot';
import { browser } from 'wxt/browser';
import { defaultBudget } from '../memory/context/draft';

const Settings = v.object({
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
});
export type Settings = v.InferOutput<typeof Settings>;

export async function readSettings(): Promise<Settings> {
  const { settings } = await browser.storage.local.get('settings');
  return v.parse(Settings, settings ?? {});
}

/** The lock keeps two pages that change settings at once from losing one of the changes. */
export async function changeSettings(change: (settings: Settings) => Settings): Promise<void> {
  await navigator.locks.request('settings', async () => {
    await browser.storage.local.set({ settings: change(await readSettings()) });
  });
}

export function watchSettings(listener: (settings: Settings) => void): void {
  browser.storage.local.onChanged.addListener(({ settings }) => {
    if (settings) listener(v.parse(Settings, settings.newValue ?? {}));
  });
}
