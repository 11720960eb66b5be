import type { Lead } from '../../core/capture';
import type { IndexEntry } from '../index/segment';

export type SourceMoment = { at: number; entry: IndexEntry };

/** `after` is the index, within the episode, of the step that led to this one. */
export type EpisodeStep = SourceMoment & { search?: string; after?: number };

/** An episode ends after this long without a related step. */
const pauseMs = 30 * 60_000;
/** Only this many episodes go on side by side, and a step is compared with this many steps of each. */
const openAtOnce = 4;
const stepsCompared = 3;
const longestEpisode = 50;

function leadOf({ at, entry }: SourceMoment): Lead | undefined {
  return entry.leads?.findLast((lead) => Math.abs(lead.at - at) < 24 * 3_600_000 && lead.at <= at + pauseMs);
}

/**
 * Groups moments, given oldest first, into episodes: a search, the pages that it led to, and later steps on the same
 * subject. Steps are in order of time, and episodes in the order in which they ended.
 */
export function episodesOf(
  moments: SourceMoment[],
  areRelated: (a: IndexEntry, b: IndexEntry) => boolean,
): EpisodeStep[][] {
  const episodes: EpisodeStep[][] = [];
  for (const moment of moments) {
    const lead = leadOf(moment);
    const open = episodes
      .slice(-openAtOnce)
      .filter((steps) => moment.at - (steps.at(-1) as EpisodeStep).at < pauseMs && steps.length < longestEpisode);
    const leadsHere = ({ entry, search }: EpisodeStep): boolean =>
      entry.id === lead?.from || (search !== undefined && search === lead?.search);
    const episode =
      (lead && open.findLast((steps) => steps.some(leadsHere))) ??
      // Bookmarks and history entries are imported in bulk, so they join an episode only through a lead.
      (moment.entry.kind === 'link'
        ? undefined
        : open.findLast((steps) => steps.slice(-stepsCompared).some(({ entry }) => areRelated(entry, moment.entry))));
    const after = lead?.from ? episode?.findIndex(({ entry }) => entry.id === lead.from) : undefined;
    const step = { at: moment.at, entry: moment.entry, search: lead?.search, after: after === -1 ? undefined : after };
    if (episode) episodes.splice(episodes.lastIndexOf(episode), 1);
    episodes.push([...(episode ?? []), step]);
  }
  return episodes;
}
