import { browser } from 'wxt/browser';
import type { Identity } from '../../core/forms/identity';
import { siteOf } from '../../core/source';
import { siteVerdict } from '../../sites/site-rules';
import type { News } from '../engine/types';
import { readSettings } from '../settings/settings';

export const newsAlarm = 'form-news';

/** What was new in a sent form, while it waits for the user's yes. `id` is the same when one step is sent again. */
export type HeldNews = { id: string; url: string; title: string; until: number; news: News };

type Stored = { formNews?: HeldNews[]; formIdentity?: { site: string; identity: Identity } };

export const heldMinutes = 10;
const mostHeld = 10;

/** Oldest first. Session storage is never written to disk, and is closed to content scripts. */
export async function heldNews(): Promise<HeldNews[]> {
  const [{ formNews = [] }, settings] = await Promise.all([
    browser.storage.session.get<Stored>('formNews'),
    readSettings(),
  ]);
  return formNews.filter(({ url, until }) => until > Date.now() && siteVerdict(url, settings).status === 'captured');
}

async function change(edit: (held: HeldNews[]) => HeldNews[]): Promise<void> {
  await navigator.locks.request('form-news', async (): Promise<void> => {
    const formNews = edit(await heldNews()).slice(-mostHeld);
    if (!formNews[0]) return browser.storage.session.remove('formNews');
    await browser.storage.session.set<Stored>({ formNews });
    await browser.alarms.create(newsAlarm, { when: formNews[0].until + 1 });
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
export function noteIdentity(url: string, identity: Identity): Promise<void> {
  return browser.storage.session.set<Stored>({ formIdentity: { site: siteOf(url), identity } });
}

export async function identityAt(url: string): Promise<Identity> {
  const { formIdentity } = await browser.storage.session.get<Stored>('formIdentity');
  return formIdentity?.site === siteOf(url) ? formIdentity.identity : 'home';
}
