import { isInPeriod } from '../../core/calendar';
import type { Card } from '../../core/card';
import type { Filters } from '../../core/filters';
import { type EpisodeStep, episodesOf, type SourceMoment } from '../graph/episodes';
import type { Graph } from '../graph/graph';
import { type IndexFilters, matchesSourceFilters } from '../index/filters';
import type { LoadedSegment } from '../index/loaded-segment';
import type { SearchIndex } from '../index/search-index';
import type { IndexEntry } from '../index/segment';
import type { SourceRecords } from '../sources/records';
import { previewOf } from './recent';

/** An episode is named by the search that began it, or else by its topic or subjects. */
export type EpisodeHeading = { steps: number; until: number; search?: string; name?: string; topic?: number };

/** How a step of an episode was reached: by a search, or by a link on the source with the title `from`. */
export type EpisodeWay = { search?: string; from?: string; depth: number };

/** A day's heading, dated at its midnight; an episode's; or a source on one of the days on which it was visited or written to. */
type TimelineRow = { key: string; at: number } & (
  | { sources: number }
  | { episode: EpisodeHeading }
  | { card: Card; way?: EpisodeWay }
);

/** A stretch of the timeline: `rows` begin at row `first` of `length`. `sources` counts each source once. */
export type TimelineWindow = { first: number; rows: TimelineRow[]; length: number; sources: number };

type Line = { at: number; sources: number } | { steps: EpisodeStep[] } | { step: EpisodeStep; within?: EpisodeStep[] };
type Day = { at: number; moments: SourceMoment[] };
type TimelineListing = { asked: string; version: number; days: Day[]; sources: number; episodes: Map<number, number> };

const longestWindow = 200;

const midnightOf = (at: number): number => new Date(at).setHours(0, 0, 0, 0);

function timesOf(loadedSegment: LoadedSegment, slot: number): number[] {
  const { entries, starts, times } = loadedSegment.segment;
  const { kind, visits } = entries[slot] as IndexEntry;
  if (kind !== 'chat') return visits;
  return [...new Set(times.subarray(starts[slot], starts[slot + 1]))].map((seconds) => seconds * 1000).concat(visits);
}

function momentsIn(loadedSegments: readonly LoadedSegment[], filters: IndexFilters): SourceMoment[] {
  const moments: SourceMoment[] = [];
  for (const loadedSegment of loadedSegments) {
    for (const slot of loadedSegment.liveSlots()) {
      const entry = loadedSegment.segment.entries[slot] as IndexEntry;
      if (!matchesSourceFilters(entry, filters)) continue;
      for (const at of timesOf(loadedSegment, slot))
        if (!filters.period || isInPeriod(filters.period, at)) moments.push({ at, entry });
    }
  }
  return moments.sort((a, b) => b.at - a.at || (a.entry.id < b.entry.id ? -1 : 1));
}

/** Each source's first place in the list. */
function once(moments: SourceMoment[]): SourceMoment[] {
  const seen = new Set<IndexEntry>();
  return moments.filter(({ entry }) => !seen.has(entry) && seen.add(entry));
}

function daysOf(moments: SourceMoment[]): Day[] {
  const days: Day[] = [];
  for (const moment of moments) {
    if (moment.at < (days.at(-1)?.at ?? Number.POSITIVE_INFINITY))
      days.push({ at: midnightOf(moment.at), moments: [] });
    days.at(-1)?.moments.push(moment);
  }
  return days.map(({ at, moments }) => ({ at, moments: once(moments) }));
}

function linesOf(steps: EpisodeStep[]): Line[] {
  if (steps.length === 1 && !steps[0]?.search) return steps.map((step) => ({ step }));
  return [{ steps }, ...steps.map((step) => ({ step, within: steps }))];
}

function depthOf({ after }: EpisodeStep, steps: EpisodeStep[]): number {
  return after === undefined ? 0 : 1 + depthOf(steps[after] as EpisodeStep, steps);
}

/** Everything by day and episode, latest first. The order comes from the index, so only the rows in view are read. */
export class Timeline {
  #last?: TimelineListing;

  constructor(
    private readonly index: SearchIndex,
    private readonly records: SourceRecords,
    private readonly graph: Graph,
  ) {}

  /** The sources under `filters`, each at the last time that it fits them, latest first. */
  moments(filters: Filters): SourceMoment[] {
    return once(momentsIn(this.index.loadedSegments, this.graph.narrow(filters)));
  }

  /** The sources that the timeline shows under `filters`. */
  sourceIds(filters: Filters): string[] {
    return this.moments(filters).map(({ entry }) => entry.id);
  }

  #listed(filters: Filters): TimelineListing {
    const asked = JSON.stringify(filters);
    const { version } = this.index;
    const last = this.#last?.asked === asked ? this.#last : undefined;
    // A topic's sources change without any change to the index.
    if (last?.version === version && filters.topic === undefined) return last;
    const all = momentsIn(this.index.loadedSegments, this.graph.narrow(filters));
    this.#last = {
      asked,
      version,
      days: daysOf(all),
      sources: once(all).length,
      episodes: last?.episodes ?? new Map(),
    };
    return this.#last;
  }

  /** Episodes are computed only for the days in view. Other days are assumed to have as many as when last in view. */
  #lines({ days, episodes }: TimelineListing, first: number, end: number): { shown: Line[]; length: number } {
    const shown: Line[] = [];
    let length = 0;
    for (const { at, moments } of days) {
      const lengthOfDay = (): number => 1 + moments.length + (episodes.get(at) ?? 0);
      if (length < end && length + lengthOfDay() > first) {
        const woven = episodesOf(moments.toReversed(), (a, b) => this.graph.areRelated(a.id, b.id));
        const lines = [{ at, sources: moments.length }, ...woven.reverse().flatMap(linesOf)];
        episodes.set(at, lines.length - 1 - moments.length);
        shown.push(...lines.slice(Math.max(0, first - length), end - length));
      }
      length += lengthOfDay();
    }
    return { shown, length };
  }

  #heading(steps: EpisodeStep[]): TimelineRow {
    const { topics, subjects } = this.graph;
    const [{ at, entry, search }, last] = [steps[0] as EpisodeStep, steps.at(-1) as EpisodeStep];
    const sources = steps.map((step) => ({ id: step.entry.id, at: step.at }));
    const topic = topics.group(sources, 1).groups[0]?.topic;
    const name = topic?.name ?? subjects.sharedBy(sources, 1)[0]?.name;
    return {
      key: `${midnightOf(at)} from ${entry.id}`,
      at,
      episode: { steps: steps.length, until: last.at, search, name, topic: topic?.id },
    };
  }

  async window(filters: Filters, first: number, count: number): Promise<TimelineWindow> {
    const listed = this.#listed(filters);
    const { shown, length } = this.#lines(listed, first, first + Math.min(count, longestWindow));
    const earlier = ({ step, within }: { step: EpisodeStep; within?: EpisodeStep[] }): EpisodeStep | undefined =>
      within?.[step.after ?? -1];
    const ids = shown.flatMap((line) =>
      'step' in line ? [line.step, earlier(line)].flatMap((step) => step?.entry.id ?? []) : [],
    );
    const read = await this.records.read([...new Set(ids)]);
    const cards = new Map(read.flatMap((source) => (source ? [[source.id, previewOf(source)] as const] : [])));
    const rows = shown.flatMap((line): TimelineRow[] => {
      if ('steps' in line) return [this.#heading(line.steps)];
      if (!('step' in line)) return [{ ...line, key: String(line.at) }];
      const { step, within } = line;
      const card = cards.get(step.entry.id);
      const way = within && {
        search: step.search === within[0]?.search ? undefined : step.search,
        from: cards.get(earlier(line)?.entry.id ?? '')?.title,
        depth: depthOf(step, within),
      };
      return card ? [{ key: `${midnightOf(step.at)} ${card.sourceId}`, at: step.at, card, way }] : [];
    });
    return { first, rows, length, sources: listed.sources };
  }
}
