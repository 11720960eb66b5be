import { browser } from 'wxt/browser';
import type { FillIdentity } from '../../core/forms/identity';
import { siteOf } from '../../core/source';
import { browserSetting } from '../../platform/browser-setting';
import { siteVerdict } from '../../sites/site-rules';
import type { NewInForm } from '../engine/types';
import { readSettings } from '../settings/settings';

export const newsAlarm = 'form-news';

/** What was new in a sent form, while it waits for the user's yes. `id` is the same when one step is sent again. */
export type HeldNews = { id: string; url: string; title: string; until: number; news: NewInForm };

const formNews = browserSetting<HeldNews[]>('session', 'formNews', []);
const formIdentity = browserSetting<{ site: string; identity: FillIdentity } | undefined>(
  'session',
  'formIdentity',
  undefined,
);

export const heldMinutes = 10;
const mostHeld = 10;

/** Oldest first. Session storage is never written to disk, and is closed to content scripts. */
export async function heldNews(): Promise<HeldNews[]> {
  const [held, settings] = await Promise.all([formNews.read(), readSettings()]);
  return held.filter(({ url, until }) => until > Date.now() && siteVerdict(url, settings).status === 'captured');
}

async function change(edit: (held: HeldNews[]) => HeldNews[]): Promise<void> {
  await navigator.locks.request('form-news', async (): Promise<void> => {
    const kept = edit(await heldNews()).slice(-mostHeld);
    if (!kept[0]) return formNews.remove();
    await formNews.write(kept);
    await browser.alarms.create(newsAlarm, { when: kept[0].until + 1 });
  });
}

export function holdNews(sent: Omit<HeldNews, 'until'>): Promise<void> {
  const isNew = sent.news.facts.length + sent.news.answers.length > 0;
  const until = Date.now() + heldMinutes * 60_000;
  return change((held) => [...held.filter(({ id }) => id !== sent.id), ...(isNew ? [{ ...sent, until }] : [])]);
}

export const dropNews = (id: string): Promise<void> => change((held) => held.filter((each) => each.id !== id));

/** Drops what has waited too long, or what the rules no longer allow. */
export const sweepHeldNews = (): Promise<void> => change((held) => held);

/** What is sent on this site next belongs to the identity that was chosen for it. */
export function noteIdentity(url: string, identity: FillIdentity): Promise<void> {
  return formIdentity.write({ site: siteOf(url), identity });
}

export async function identityAt(url: string): Promise<FillIdentity> {
  const chosen = await formIdentity.read();
  return chosen?.site === siteOf(url) ? chosen.identity : 'home';
}
