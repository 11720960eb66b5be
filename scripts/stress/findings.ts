import type { Fact } from '../../lib/core/fact';
import type { SharingRules } from '../../lib/core/sharing/policy';
import { formOf, type Source } from '../../lib/core/source';
import type { Correction } from '../../lib/memory/facts/corrections';
import type { DroppedText } from '../../lib/memory/sources/dropped-text';
import type { Item, KeptFact, KeptSource } from './model';
import type { Found } from './oracle';
import type { OpenRow } from './tables';

/** The tables, and what the engine says of them. `listed` are the row ids that a search finds. */
export type Snapshot = { rows: OpenRow[]; listed: Set<string>; facts: Fact[]; rules: SharingRules };

/** These keep a forgotten source out, and so have its row id. They may hold none of its words. */
const keepingOut = ['tombstones', 'aliases', 'keptOut'];

/** For a row that has this id in it. Another source's salience may name the source that it repeated. */
function isTraceOf(rowId: string, { table, value }: OpenRow): boolean {
  return table === 'salience' ? rowId in (value as { items: object }).items : !keepingOut.includes(table);
}

const inTable = (name: string, rows: OpenRow[]): OpenRow[] =>
  rows.filter(({ table, value }) => table === name && value);

/** A shortened source is compared by the full text that can still be rescued. */
function keptSource(source: Source, dropped: DroppedText | undefined): KeptSource {
  const { kind, url, title, visits, pins, space } = source;
  const { turns } = (formOf(source) !== 'whole' && dropped) || source;
  return {
    kind,
    url,
    title,
    turns: turns.map(({ author, text, at }) => ({ author, text, at })),
    replaced: source.earlier?.flatMap((version) => version.turns.map(({ text }) => text)),
    visits,
    pins,
    space,
    neverShare: source.neverShare || undefined,
    neverShorten: source.neverShorten || undefined,
    isPrivate: source.isPrivate || undefined,
  };
}

/** Looks items up in a snapshot. */
export class Findings {
  readonly #byName = new Map<string, OpenRow[]>();
  readonly #dropped = new Map<unknown, DroppedText>();

  constructor(private readonly snapshot: Snapshot) {
    for (const row of snapshot.rows) {
      if (row.table === 'dropped') this.#dropped.set(row.key, row.value as DroppedText);
      for (const name of row.names) this.#byName.set(name, [...(this.#byName.get(name) ?? []), row]);
    }
  }

  #sourcesIn(rows: OpenRow[]): Found['copies'] {
    return inTable('sources', rows).map(({ key, value }) => ({
      kept: keptSource(value as Source, this.#dropped.get(key)),
      isListed: this.snapshot.listed.has(`${key}`),
      rowId: `${key}`,
    }));
  }

  /** One fact may rest on several corrections: a rewording writes one for each earlier wording. */
  #factsIn(rows: OpenRow[]): Found['copies'] {
    const { facts, rules } = this.snapshot;
    const [first] = inTable('corrections', rows)
      .map(({ value }) => value as Correction)
      .filter((correction) => correction.kind === 'written')
      .sort((a, b) => a.at - b.at);
    if (!first) return [];
    const written: KeptFact = { ...first.claim, at: first.at };
    const listed = facts.filter(({ value, status }) => value === written.value && status === 'current');
    if (listed.length === 0) return [{ kept: written, isListed: false }];
    return listed.map(({ id, pinned }) => ({
      kept: { ...written, pinned: pinned || undefined, space: rules.facts[id]?.space },
      isListed: true,
    }));
  }

  /** With `mayBeIndexed`, the rows of the index may still hold it, though no search may find it. */
  of({ mark, rowId = '' }: Item, mayBeIndexed: boolean): Found {
    const byMark = this.#byName.get(mark) ?? [];
    const byId = (this.#byName.get(rowId) ?? []).filter((row) => isTraceOf(rowId, row));
    const tables = new Set([...byMark, ...byId].map(({ table }) => table));
    if (mayBeIndexed) tables.delete('segments');
    if (this.snapshot.listed.has(rowId)) tables.add('a search');
    return { copies: [...this.#sourcesIn(byMark), ...this.#factsIn(byMark)], traces: [...tables] };
  }

  /** Rows that do not open, and sources that nobody handed in. */
  strays(): OpenRow[] {
    return this.snapshot.rows.filter(
      ({ table, value, marks }) => !value || (table === 'sources' && marks.length === 0),
    );
  }
}
