import { browser } from 'wxt/browser';
import type { FillIdentity } from '../../core/forms/identity';
import { siteOf } from '../../core/source';
import { browserSetting } from '../../platform/browser-setting';
import { siteVerdict } from '../../sites/site-rules';
import type { NewInForm } from '../engine/types';
import { readSettings } from '../settings/settings';

export const formValuesAlarm = 'form-news';

/**
 * The values of a submitted form that the memory lacks, while they wait for the user's consent. `id` stays the same
 * when the same step is submitted again.
 */
export type PendingFormValues = { id: string; url: string; title: string; until: number; news: NewInForm };

const formNews = browserSetting<PendingFormValues[]>('session', 'formNews', []);
const formIdentity = browserSetting<{ site: string; identity: FillIdentity } | undefined>(
  'session',
  'formIdentity',
  undefined,
);

export const formValuesHeldMinutes = 10;
const mostHeld = 10;

/** Oldest first, without those that have expired or that the site rules no longer allow. */
export async function pendingFormValues(): Promise<PendingFormValues[]> {
  const [held, settings] = await Promise.all([formNews.read(), readSettings()]);
  return held.filter(({ url, until }) => until > Date.now() && siteVerdict(url, settings).status === 'captured');
}

async function change(edit: (held: PendingFormValues[]) => PendingFormValues[]): Promise<void> {
  await navigator.locks.request('form-news', async (): Promise<void> => {
    const kept = edit(await pendingFormValues()).slice(-mostHeld);
    if (!kept[0]) return formNews.remove();
    await formNews.write(kept);
    await browser.alarms.create(formValuesAlarm, { when: kept[0].until + 1 });
  });
}

export function holdFormValues(sent: Omit<PendingFormValues, 'until'>): Promise<void> {
  const isNew = sent.news.facts.length + sent.news.answers.length > 0;
  const until = Date.now() + formValuesHeldMinutes * 60_000;
  return change((held) => [...held.filter(({ id }) => id !== sent.id), ...(isNew ? [{ ...sent, until }] : [])]);
}

export const dropFormValues = (id: string): Promise<void> => change((held) => held.filter((each) => each.id !== id));

/** Drops what has waited too long, or what the rules no longer allow. */
export const expireFormValues = (): Promise<void> => change((held) => held);

/** Stores the identity that the user chose for this site. The next form that is submitted there belongs to it. */
export function noteIdentity(url: string, identity: FillIdentity): Promise<void> {
  return formIdentity.write({ site: siteOf(url), identity });
}

export async function identityAt(url: string): Promise<FillIdentity> {
  const chosen = await formIdentity.read();
  return chosen?.site === siteOf(url) ? chosen.identity : 'home';
}
