import * as v from 'valibot';

export const Sites = v.array(v.string());

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The extension's settings, other than its lists of sites and those that are about one installation. */
export const SavedSettings = v.object({
  mode: v.picklist(['everywhere', 'allow-list']),
  paused: v.boolean(),
  automatic: Sites,
  contextBudget: Count,
  hasPassphrase: v.boolean(),
  autoLockMinutes: Count,
});

/** The user's lists of sites, which are kept outside the memory. */
export type SiteLists = Record<'excluded' | 'allowed' | 'chatOrigins', string[]>;

/** The settings in a backup, which are stored outside the memory. */
export type BackedUpSettings = SiteLists & { settings?: v.InferOutput<typeof SavedSettings> };
