import { formOf, type Source, stampOf } from '../../core/source';
import { termsVersion } from '../../core/text/terms';
import type { RowWrite, Store } from '../../store/store';
import { nextMerge } from './compaction';
import { nextToEmbed, type PassageRef } from './embedding-queue';
import { entryAt, type IndexPlace, LoadedSegment } from './loaded-segment';
import { buildSegment, type IndexEntry, mergeSegments, type Segment } from './segment';
import { loadPages, loadSegments, pageRow, retirementRow, rowsToAdd, rowsToDrop } from './segment-rows';
import { pageSize, type Quantised } from './vector-page';

export type PassageVectors = (Quantised | undefined)[];

type SiteCount = { site: string; sources: number };

type IndexSize = { sources: number; passages: number; embedded: number };

/**
 * The index, in memory and in the store. Each change is committed together with the caller's `writes` before it shows
 * in memory, so the two always agree. Changes must not overlap; reading is safe at any time.
 */
export class SearchIndex {
  /** The list is replaced and never edited, so a running search can keep the one that it began with. */
  loadedSegments: readonly LoadedSegment[] = [];
  /** Grows with every change to the sources. */
  version = 0;
  readonly #places = new Map<string, IndexPlace>();
  #model = '';
  #lastId = 0;
  #sites?: SiteCount[];

  private constructor(private readonly store: Store) {}

  /** Resolves once keywords can be searched. Call `loadVectors` before any change. */
  static async open(store: Store): Promise<SearchIndex> {
    const index = new SearchIndex(store);
    for (const loadedSegment of await loadSegments(store)) index.#register(loadedSegment);
    return index;
  }

  get model(): string {
    return this.#model;
  }

  async loadVectors(model: string): Promise<void> {
    this.#model = model;
    for (const loadedSegment of this.loadedSegments)
      for (const index of loadedSegment.pages.keys()) loadedSegment.setPage(index, undefined);
    for (const loadedSegment of this.loadedSegments) await loadPages(this.store, loadedSegment, model);
  }

  size(): IndexSize {
    return {
      sources: this.#places.size,
      passages: this.loadedSegments.reduce((sum, loadedSegment) => sum + loadedSegment.livePassages, 0),
      embedded: this.loadedSegments.reduce((sum, loadedSegment) => sum + loadedSegment.embedded, 0),
    };
  }

  /** Whether no passage waits for a vector. */
  isEmbedded(): boolean {
    const { embedded, passages } = this.size();
    return embedded >= passages;
  }

  entries(): IndexEntry[] {
    return Array.from(this.#places.values(), entryAt);
  }

  /** The sites, those with the most sources first. */
  sites(): SiteCount[] {
    if (!this.#sites) {
      const counts = new Map<string, number>();
      for (const { site } of this.entries()) if (site) counts.set(site, (counts.get(site) ?? 0) + 1);
      this.#sites = Array.from(counts, ([site, sources]) => ({ site, sources })).sort((a, b) => b.sources - a.sources);
    }
    return this.#sites;
  }

  placeOf(id: string): IndexPlace | undefined {
    return this.#places.get(id);
  }

  /** Whether the source is indexed with the current `termsVersion`. */
  isCurrent(id: string): boolean {
    return this.#places.get(id)?.loadedSegment.segment.termsVersion === termsVersion;
  }

  /** Whether the index has the source with exactly this text. */
  holds(source: Source): boolean {
    const place = this.#places.get(source.id);
    return (
      place !== undefined && entryAt(place).stamp === stampOf(source) && entryAt(place).care.form === formOf(source)
    );
  }

  vectorsOf(id: string): PassageVectors {
    const place = this.#places.get(id);
    return place?.loadedSegment.vectorsOf(place.slot) ?? [];
  }

  /**
   * Adds or replaces sources, with the vectors that they already have. Every segment that holds any state of the
   * `forgottenIds` is marked, so that a purge rewrites it.
   */
  async put(
    sources: { source: Source; vectors: PassageVectors }[],
    writes: RowWrite[],
    forgottenIds: string[] = [],
  ): Promise<void> {
    if (sources.length + forgottenIds.length === 0) return this.store.commit(writes);
    const forgotten = new Set(forgottenIds);
    const marked = (forgotten.size > 0 ? this.loadedSegments : []).flatMap((loadedSegment) =>
      loadedSegment.segment.entries.flatMap(({ id }, slot) => (forgotten.has(id) ? [{ loadedSegment, slot }] : [])),
    );
    const replaced = sources.flatMap(({ source }) =>
      forgotten.has(source.id) ? [] : (this.#places.get(source.id) ?? []),
    );
    const added =
      sources.length > 0
        ? this.#newLoadedSegment(
            buildSegment(sources.map(({ source }) => source)),
            sources.map(({ vectors }) => vectors),
          )
        : undefined;
    await this.store.commit([
      ...writes,
      ...(added ? rowsToAdd(added) : []),
      ...replaced.map((place) => retirementRow(place, false)),
      ...marked.map((place) => retirementRow(place, true)),
    ]);
    for (const { loadedSegment, slot } of [...replaced, ...marked])
      if (!loadedSegment.retired.has(slot)) loadedSegment.retire(slot);
    for (const { loadedSegment } of marked) loadedSegment.holdsForgotten = true;
    for (const id of forgotten) this.#places.delete(id);
    this.#sites = undefined;
    this.version++;
    if (added) this.#register(added);
  }

  forget(ids: string[], writes: RowWrite[]): Promise<void> {
    return this.put([], writes, ids);
  }

  /** Up to `limit` passages that have no vector. There is no stored queue, so none can be lost. */
  unembedded(limit: number): PassageRef[] {
    return nextToEmbed(this.loadedSegments, limit);
  }

  awaitsVectors(id: string): boolean {
    const place = this.#places.get(id);
    const first = place?.loadedSegment.segment.starts[place.slot] ?? 0;
    return Array.from({ length: this.passagesIn(id) }).some((_, at) => place?.loadedSegment.lacksVector(first + at));
  }

  passagesIn(id: string): number {
    const place = this.#places.get(id);
    return place
      ? place.loadedSegment.segment.starts[place.slot + 1]! - place.loadedSegment.segment.starts[place.slot]!
      : 0;
  }

  /** Ignores passages whose source has changed or gone since they were taken from the queue. */
  async addVectors(embedded: (PassageRef & { vector: Quantised })[]): Promise<void> {
    const bySegment = new Map<LoadedSegment, Map<number, Quantised>>();
    for (const { entry, ordinal, vector } of embedded) {
      const place = this.#places.get(entry.id);
      if (!place || entryAt(place) !== entry) continue;
      const vectors = bySegment.get(place.loadedSegment) ?? new Map<number, Quantised>();
      bySegment.set(
        place.loadedSegment,
        vectors.set(place.loadedSegment.segment.starts[place.slot]! + ordinal, vector),
      );
    }
    const drafts = [...bySegment].flatMap(([loadedSegment, vectors]) =>
      [...new Set([...vectors.keys()].map((passage) => Math.floor(passage / pageSize)))].map((index) => ({
        loadedSegment,
        index,
        page: loadedSegment.draftPage(
          this.#model,
          index,
          (passage) => vectors.get(passage) ?? loadedSegment.vector(passage),
        ),
      })),
    );
    await this.store.commit(drafts.map(({ loadedSegment, index, page }) => pageRow(loadedSegment, index, page)));
    for (const { loadedSegment, index, page } of drafts) loadedSegment.setPage(index, page);
  }

  /**
   * Does one merge, and returns whether one was due. With `purge`, any segment that holds a forgotten source is due.
   */
  async compact(purge: boolean): Promise<boolean> {
    const old = nextMerge(this.loadedSegments, purge);
    if (!old) return false;
    const parts = old.map((loadedSegment) => ({
      loadedSegment,
      segment: loadedSegment.segment,
      slots: loadedSegment.liveSlots(),
    }));
    const vectors = parts.flatMap(({ loadedSegment, slots }) => slots.map((slot) => loadedSegment.vectorsOf(slot)));
    const merged = vectors.length > 0 ? this.#newLoadedSegment(mergeSegments(parts), vectors) : undefined;
    await this.store.commit([...old.flatMap(rowsToDrop), ...(merged ? rowsToAdd(merged) : [])]);
    this.loadedSegments = this.loadedSegments.filter((loadedSegment) => !old.includes(loadedSegment));
    if (merged) this.#register(merged);
    return true;
  }

  #newLoadedSegment(segment: Segment, vectorsBySlot: PassageVectors[]): LoadedSegment {
    const loadedSegment = new LoadedSegment(this.#lastId + 1, segment);
    const vectorOf = (passage: number): Quantised | undefined => {
      const slot = loadedSegment.slotOf(passage);
      return vectorsBySlot[slot]![passage - segment.starts[slot]!];
    };
    for (let index = 0; index < loadedSegment.pageCount; index++)
      loadedSegment.setPage(index, loadedSegment.draftPage(this.#model, index, vectorOf));
    return loadedSegment;
  }

  #register(loadedSegment: LoadedSegment): void {
    this.loadedSegments = [...this.loadedSegments, loadedSegment];
    this.#sites = undefined;
    this.version++;
    this.#lastId = Math.max(this.#lastId, loadedSegment.id);
    for (const slot of loadedSegment.liveSlots())
      this.#places.set(entryAt({ loadedSegment, slot }).id, { loadedSegment, slot });
  }
}
