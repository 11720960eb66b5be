import type { Records } from '../records';
import { holds, isFrom } from '../search/filters';
import type { SearchIndex } from '../search/search-index';
import type { Entry } from '../search/segment';
import type { Shelf } from '../search/shelf';
import type { Card } from './card';
import type { Filters } from './query';
import { previewOf } from './recent';

/** A day's heading, dated at its midnight, or a source on one of the days on which it was visited or written to. */
export type TimelineRow = { key: string; at: number } & ({ sources: number } | { card: Card });

/** A stretch of the timeline: `rows` begin at row `first` of `length`. `sources` counts each source once. */
export type TimelineWindow = { first: number; rows: TimelineRow[]; length: number; sources: number };

type Line = { at: number; entry: Entry } | { at: number; sources: number };
type Listed = { lines: Line[]; ids: string[] };

const longestWindow = 200;

const midnightOf = (at: number): number => new Date(at).setHours(0, 0, 0, 0);

function momentsOf(shelf: Shelf, slot: number): number[] {
  const { entries, starts, times } = shelf.segment;
  const { kind, visits } = entries[slot] as Entry;
  if (kind !== 'chat') return visits;
  return [...new Set(times.subarray(starts[slot], starts[slot + 1]))].map((seconds) => seconds * 1000).concat(visits);
}

function list(shelves: readonly Shelf[], filters: Filters): Listed {
  const moments: { at: number; entry: Entry }[] = [];
  for (const shelf of shelves) {
    for (const slot of shelf.liveSlots()) {
      const entry = shelf.segment.entries[slot] as Entry;
      if (!isFrom(entry, filters)) continue;
      for (const at of momentsOf(shelf, slot))
        if (!filters.period || holds(filters.period, at)) moments.push({ at, entry });
    }
  }
  const lines: Line[] = [];
  const lastListed = new Map<string, number>();
  let day = { at: Number.POSITIVE_INFINITY, sources: 0 };
  for (const moment of moments.sort((a, b) => b.at - a.at || (a.entry.id < b.entry.id ? -1 : 1))) {
    if (moment.at < day.at) {
      day = { at: midnightOf(moment.at), sources: 0 };
      lines.push(day);
    }
    if (lastListed.get(moment.entry.id) === day.at) continue;
    lastListed.set(moment.entry.id, day.at);
    lines.push(moment);
    day.sources++;
  }
  return { lines, ids: [...lastListed.keys()] };
}

/** Everything by day, latest first. The order comes from the index, so only the rows in view are read. */
export class Timeline {
  #last?: Listed & { filters: string; version: number };

  constructor(
    private readonly index: SearchIndex,
    private readonly records: Records,
  ) {}

  #listed(filters: Filters): Listed {
    const asked = { filters: JSON.stringify(filters), version: this.index.version };
    if (this.#last?.filters !== asked.filters || this.#last.version !== asked.version)
      this.#last = { ...asked, ...list(this.index.shelves, filters) };
    return this.#last;
  }

  /** The sources that the timeline shows under `filters`. */
  sourceIds(filters: Filters): string[] {
    return this.#listed(filters).ids;
  }

  async window(filters: Filters, first: number, count: number): Promise<TimelineWindow> {
    const { lines, ids } = this.#listed(filters);
    const shown = lines.slice(first, first + Math.min(count, longestWindow));
    const sources = await this.records.read(shown.flatMap((line) => ('entry' in line ? [line.entry.id] : [])));
    const cards = new Map(sources.flatMap((source) => (source ? [[source.id, previewOf(source)] as const] : [])));
    const rows = shown.flatMap((line): TimelineRow[] => {
      if (!('entry' in line)) return [{ ...line, key: String(line.at) }];
      const card = cards.get(line.entry.id);
      return card ? [{ key: `${midnightOf(line.at)} ${card.sourceId}`, at: line.at, card }] : [];
    });
    return { first, rows, length: lines.length, sources: ids.length };
  }
}
