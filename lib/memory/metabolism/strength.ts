import { dayMs } from '../../core/calendar';
import type { SourceKind } from '../../core/capture';
import type { IndexEntry } from '../index/segment';

/** How recently a source was touched: a chat still going on, within two weeks, or earlier. */
export type FadeSpan = 'open' | 'recent' | 'lasting';

/** `repeats` are the times of later sources that say the same. `favour` is above 1 where the user tends to keep such things. */
type Support = { salience: number; repeats: number[]; favour: number };

const openMs = 30 * 60_000;
const recentMs = 14 * dayMs;

/** The days after which a source that nothing has touched is half as strong. */
const halfLives: Record<SourceKind | 'shopping', number> = {
  shopping: 3,
  link: 30,
  page: 60,
  chat: 180,
  document: 180,
  selection: Number.POSITIVE_INFINITY,
  note: Number.POSITIVE_INFINITY,
};

export function fadeSpanOf({ kind, care }: IndexEntry, now: number): FadeSpan {
  const age = now - care.touchedAt;
  if (kind === 'chat' && age < openMs) return 'open';
  return age < recentMs ? 'recent' : 'lasting';
}

/**
 * Each use, revisit or repeat adds strength, starts the decay anew and slows it. The decay is hyperbolic, so that among
 * old sources salience still decides, and not a few days of age.
 */
export function strengthOf(
  { kind, visits, pinned, care }: IndexEntry,
  { salience, repeats, favour }: Support,
  now: number,
): number {
  const touches = care.uses * 2 + (visits.length - 1) + repeats.length;
  const growth = 1 + Math.log2(1 + touches);
  if (pinned) return growth;
  const age = Math.max(0, now - repeats.reduce((a, b) => Math.max(a, b), care.touchedAt)) / dayMs;
  const halfLife = halfLives[care.isShopping ? 'shopping' : kind] * growth * favour;
  return ((0.05 + salience) * growth * Math.sqrt(favour)) / (1 + age / halfLife);
}
