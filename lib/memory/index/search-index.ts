import { formOf, type Source, stampOf } from '../../core/source';
import { termsVersion } from '../../core/text/terms';
import type { Store, Write } from '../../store/store';
import { nextMerge } from './compaction';
import { nextToEmbed, type PassageRef } from './embedding-queue';
import { buildSegment, type IndexEntry, mergeSegments, type Segment } from './segment';
import { entryAt, type IndexPlace, Shelf } from './shelf';
import { loadPages, loadShelves, pageRow, retirementRow, rowsToAdd, rowsToDrop } from './shelf-rows';
import { pageSize, type Quantised } from './vector-page';

export type Vectors = (Quantised | undefined)[];

export type SiteCount = { site: string; sources: number };

export type IndexSize = { sources: number; passages: number; embedded: number };

/**
 * The live index and its rows. Each change is committed first, together with the caller's own `writes`, and shows
 * in memory only then, so the two cannot part. Changes must not overlap; reading is safe at any time.
 */
export class SearchIndex {
  /** Replaced, never edited, so that a search can keep the list that it began with. */
  shelves: readonly Shelf[] = [];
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
    for (const shelf of await loadShelves(store)) index.#shelve(shelf);
    return index;
  }

  get model(): string {
    return this.#model;
  }

  async loadVectors(model: string): Promise<void> {
    this.#model = model;
    for (const shelf of this.shelves) for (const index of shelf.pages.keys()) shelf.setPage(index, undefined);
    for (const shelf of this.shelves) await loadPages(this.store, shelf, model);
  }

  size(): IndexSize {
    return {
      sources: this.#places.size,
      passages: this.shelves.reduce((sum, shelf) => sum + shelf.livePassages, 0),
      embedded: this.shelves.reduce((sum, shelf) => sum + shelf.embedded, 0),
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

  /** Most used first. */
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

  /** Whether the source is indexed, and under today's rules for terms. */
  isCurrent(id: string): boolean {
    return this.#places.get(id)?.shelf.segment.termsVersion === termsVersion;
  }

  /** Whether the index has the source with exactly this text. */
  holds(source: Source): boolean {
    const place = this.#places.get(source.id);
    return (
      place !== undefined && entryAt(place).stamp === stampOf(source) && entryAt(place).care.form === formOf(source)
    );
  }

  vectorsOf(id: string): Vectors {
    const place = this.#places.get(id);
    return place?.shelf.vectorsOf(place.slot) ?? [];
  }

  /**
   * Adds sources, or replaces them, with whatever vectors their passages already have. All segments that hold the
   * `forgottenIds`, or earlier states of them, are marked, so that a purge rewrites those.
   */
  async put(
    sources: { source: Source; vectors: Vectors }[],
    writes: Write[],
    forgottenIds: string[] = [],
  ): Promise<void> {
    if (sources.length + forgottenIds.length === 0) return this.store.commit(writes);
    const forgotten = new Set(forgottenIds);
    const marked = (forgotten.size > 0 ? this.shelves : []).flatMap((shelf) =>
      shelf.segment.entries.flatMap(({ id }, slot) => (forgotten.has(id) ? [{ shelf, slot }] : [])),
    );
    const replaced = sources.flatMap(({ source }) =>
      forgotten.has(source.id) ? [] : (this.#places.get(source.id) ?? []),
    );
    const added =
      sources.length > 0
        ? this.#newShelf(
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
    for (const { shelf, slot } of [...replaced, ...marked]) if (!shelf.retired.has(slot)) shelf.retire(slot);
    for (const { shelf } of marked) shelf.holdsForgotten = true;
    for (const id of forgotten) this.#places.delete(id);
    this.#sites = undefined;
    this.version++;
    if (added) this.#shelve(added);
  }

  forget(ids: string[], writes: Write[]): Promise<void> {
    return this.put([], writes, ids);
  }

  /** The embedding queue is simply the passages without a vector, so it cannot be lost. */
  unembedded(limit: number): PassageRef[] {
    return nextToEmbed(this.shelves, limit);
  }

  awaitsVectors(id: string): boolean {
    const place = this.#places.get(id);
    const first = place?.shelf.segment.starts[place.slot] ?? 0;
    return Array.from({ length: this.passagesIn(id) }).some((_, at) => place?.shelf.lacksVector(first + at));
  }

  passagesIn(id: string): number {
    const place = this.#places.get(id);
    return place ? place.shelf.segment.starts[place.slot + 1]! - place.shelf.segment.starts[place.slot]! : 0;
  }

  /** Ignores passages whose source has changed or gone since they were taken from the queue. */
  async addVectors(embedded: (PassageRef & { vector: Quantised })[]): Promise<void> {
    const byShelf = new Map<Shelf, Map<number, Quantised>>();
    for (const { entry, ordinal, vector } of embedded) {
      const place = this.#places.get(entry.id);
      if (!place || entryAt(place) !== entry) continue;
      const vectors = byShelf.get(place.shelf) ?? new Map<number, Quantised>();
      byShelf.set(place.shelf, vectors.set(place.shelf.segment.starts[place.slot]! + ordinal, vector));
    }
    const drafts = [...byShelf].flatMap(([shelf, vectors]) =>
      [...new Set([...vectors.keys()].map((passage) => Math.floor(passage / pageSize)))].map((index) => ({
        shelf,
        index,
        page: shelf.draftPage(this.#model, index, (passage) => vectors.get(passage) ?? shelf.vector(passage)),
      })),
    );
    await this.store.commit(drafts.map(({ shelf, index, page }) => pageRow(shelf, index, page)));
    for (const { shelf, index, page } of drafts) shelf.setPage(index, page);
  }

  /** Does one merge, if one is due. With `purge`, holding anything forgotten makes a segment due. */
  async compact(purge: boolean): Promise<boolean> {
    const old = nextMerge(this.shelves, purge);
    if (!old) return false;
    const parts = old.map((shelf) => ({ shelf, segment: shelf.segment, slots: shelf.liveSlots() }));
    const vectors = parts.flatMap(({ shelf, slots }) => slots.map((slot) => shelf.vectorsOf(slot)));
    const merged = vectors.length > 0 ? this.#newShelf(mergeSegments(parts), vectors) : undefined;
    await this.store.commit([...old.flatMap(rowsToDrop), ...(merged ? rowsToAdd(merged) : [])]);
    this.shelves = this.shelves.filter((shelf) => !old.includes(shelf));
    if (merged) this.#shelve(merged);
    return true;
  }

  #newShelf(segment: Segment, vectorsBySlot: Vectors[]): Shelf {
    const shelf = new Shelf(this.#lastId + 1, segment);
    const vectorOf = (passage: number): Quantised | undefined => {
      const slot = shelf.slotOf(passage);
      return vectorsBySlot[slot]![passage - segment.starts[slot]!];
    };
    for (let index = 0; index < shelf.pageCount; index++)
      shelf.setPage(index, shelf.draftPage(this.#model, index, vectorOf));
    return shelf;
  }

  #shelve(shelf: Shelf): void {
    this.shelves = [...this.shelves, shelf];
    this.#sites = undefined;
    this.version++;
    this.#lastId = Math.max(this.#lastId, shelf.id);
    for (const slot of shelf.liveSlots()) this.#places.set(entryAt({ shelf, slot }).id, { shelf, slot });
  }
}
