import type { ChangeQueue } from '../../core/async/change-queue';
import { type Source, stampOf } from '../../core/source';
import type { DerivedTable } from '../../store/database';
import type { Store } from '../../store/store';
import { entryAt } from '../index/loaded-segment';
import type { SearchIndex } from '../index/search-index';
import type { IndexEntry } from '../index/segment';
import type { DerivedPart, PreparedChange, PreparedRemoval } from './derived-part';

/** How something is worked out from one source alone. */
export type Derivation<Value> = {
  table: DerivedTable;
  /** Changing it has every source read again. */
  version: number;
  /** Nothing is derived while this is false. */
  isReady?(): boolean;
  appliesTo(entry: IndexEntry): boolean;
  /** `earlier` came from this version of the derivation, before the source changed. Throwing leaves the source waiting. */
  derive(source: Source, earlier: Value | undefined): Promise<Value>;
};

export type SourceAccess = { store: Store; index: SearchIndex; changes: ChangeQueue };

type StoredValue<Value> = { stamp: number; version: number; value: Value };
type Bucket<Value> = Record<string, StoredValue<Value>>;
type Listener<Value> = (sourceId: string, before: Value | undefined, after: Value | undefined) => void;

const sourcesPerStep = 16;
const stepMs = 500;
/** Rows are read in batches, so that a search can run in between. */
const rowsPerRead = 128;

/** Groups sources into 4,096 rows, so that opening reads few rows and a change rewrites little. */
const bucketOf = (sourceId: string): string => sourceId.slice(0, 2);

/**
 * One derived value per source, held in memory and sealed on disk. The pending work is the sources without a current
 * value, so there is no queue to lose. A value is deleted in the transaction that forgets its source.
 */
export class DerivedValues<Value> {
  readonly #buckets = new Map<string, Bucket<Value>>();
  readonly #listeners: Listener<Value>[] = [];
  readonly #queue: string[] = [];
  /** The id of the last segment that was scanned for sources to derive. */
  #scanned = 0;
  #scannedVersion?: number;

  constructor(
    private readonly parts: SourceAccess,
    private readonly derivation: Derivation<Value>,
  ) {}

  asPart(name: string): DerivedPart {
    return {
      name,
      load: () => this.#load(),
      deriveNext: (shouldYield) => this.deriveNext(shouldYield),
      without: ({ gone, cut }) => this.without([...gone, ...cut]),
    };
  }

  /** A damaged row's sources are derived again. */
  async #load(): Promise<void> {
    const { table } = this.derivation;
    const keys = await this.parts.store.keys(table);
    for (let first = 0; first < keys.length; first += rowsPerRead) {
      const some = keys.slice(first, first + rowsPerRead);
      const rows = await this.parts.store.read<{ items: Bucket<Value> }>(table, some);
      for (const [at, key] of some.entries()) this.#show(key, rows[at]?.items ?? {});
    }
  }

  /** Calls `listener` for every value that is loaded, derived, replaced or dropped. */
  watch(listener: Listener<Value>): void {
    this.#listeners.push(listener);
  }

  get(sourceId: string): Value | undefined {
    return this.#buckets.get(bucketOf(sourceId))?.[sourceId]?.value;
  }

  entries(): [sourceId: string, value: Value][] {
    return [...this.#buckets.values()].flatMap((bucket) =>
      Object.entries(bucket).map(([id, { value }]): [string, Value] => [id, value]),
    );
  }

  /** Whether the source's current text has yet to be derived. */
  isWaiting(entry: IndexEntry): boolean {
    const item = this.#buckets.get(bucketOf(entry.id))?.[entry.id];
    const isCurrent = item?.stamp === entry.stamp && item.version === this.derivation.version;
    return !isCurrent && this.derivation.appliesTo(entry);
  }

  /** Queues the pending sources. Only new segments are scanned, since every new or changed source lies in one. */
  #enqueue(): void {
    if (this.#scannedVersion !== this.derivation.version) this.#scanned = 0;
    this.#scannedVersion = this.derivation.version;
    const fresh = this.parts.index.loadedSegments.filter(({ id }) => id > this.#scanned);
    this.#scanned = Math.max(this.#scanned, ...fresh.map(({ id }) => id));
    const entries = fresh.flatMap((loadedSegment) =>
      loadedSegment.liveSlots().map((slot) => entryAt({ loadedSegment, slot })),
    );
    for (const { id } of entries.filter((entry) => this.isWaiting(entry)).sort((a, b) => a.at - b.at))
      this.#queue.push(id);
  }

  #take(): string | undefined {
    for (let id = this.#queue.pop(); id !== undefined; id = this.#queue.pop()) {
      const place = this.parts.index.placeOf(id);
      if (place && this.isWaiting(entryAt(place))) return id;
    }
    return undefined;
  }

  /**
   * Derives some of what waits, latest first, and stops early once `shouldYield`. False when nothing waited. A source that
   * fails goes to the back of the queue. Calls must not overlap.
   */
  async deriveNext(shouldYield: () => boolean = () => false): Promise<boolean> {
    const { store, index, changes } = this.parts;
    const { version, derive } = this.derivation;
    await changes.settled();
    if (this.derivation.isReady?.() === false) return false;
    this.#enqueue();
    const derived = new Map<string, StoredValue<Value>>();
    const began = performance.now();
    let id = this.#take();
    if (id === undefined) return false;
    try {
      while (id !== undefined) {
        const [source] = await store.read<Source>('sources', [id]);
        const item = this.#buckets.get(bucketOf(id))?.[id];
        if (source && derived.get(id)?.stamp !== stampOf(source)) {
          const value = await derive(source, item?.version === version ? item.value : undefined);
          derived.set(id, { stamp: stampOf(source), version, value });
        }
        const isDone = derived.size === sourcesPerStep || performance.now() - began > stepMs || shouldYield();
        id = isDone ? undefined : this.#take();
      }
    } finally {
      if (id !== undefined) this.#queue.unshift(id);
      await changes.run(async () => {
        const { writes, apply } = this.#prepare([...derived].filter(([each]) => index.placeOf(each)));
        await store.commit(writes).catch((error) => {
          this.#queue.push(...derived.keys());
          throw error;
        });
        apply();
      });
    }
    return true;
  }

  without(sourceIds: string[]): PreparedRemoval {
    const items = new Map(sourceIds.map((id) => [id, this.#buckets.get(bucketOf(id))?.[id]]));
    const held = (ids: string[]): string[] => ids.filter((id) => items.get(id));
    const { writes, apply } = this.#prepare(held(sourceIds).map((id) => [id, undefined]));
    return {
      writes,
      apply: () => {
        apply();
        // A source that is still there is derived again, even if it did not move to a new segment.
        for (const id of sourceIds) if (this.parts.index.placeOf(id)) this.#queue.push(id);
      },
      undo: (sources) => {
        // Only shortened sources get their values back, since the full text is gone. The others are derived again.
        const shortened = sources.filter((source) => source.shortened).map(({ id }) => id);
        return this.#prepare(held(shortened).map((id) => [id, items.get(id)]));
      },
    };
  }

  #prepare(items: [sourceId: string, item: StoredValue<Value> | undefined][]): PreparedChange {
    const drafts = new Map<string, Bucket<Value>>();
    for (const [id, item] of items) {
      const draft = drafts.get(bucketOf(id)) ?? { ...this.#buckets.get(bucketOf(id)) };
      if (item) draft[id] = item;
      else delete draft[id];
      drafts.set(bucketOf(id), draft);
    }
    const { table } = this.derivation;
    return {
      writes: [...drafts].map(([key, draft]) => ({
        table,
        key,
        value: Object.keys(draft).length > 0 ? { items: draft } : undefined,
      })),
      apply: () => {
        for (const [key, draft] of drafts) this.#show(key, draft);
      },
    };
  }

  #show(key: string, bucket: Bucket<Value>): void {
    const old = this.#buckets.get(key) ?? {};
    this.#buckets.set(key, bucket);
    for (const id of new Set([...Object.keys(old), ...Object.keys(bucket)])) {
      if (old[id] !== bucket[id])
        for (const listener of this.#listeners) listener(id, old[id]?.value, bucket[id]?.value);
    }
  }
}
