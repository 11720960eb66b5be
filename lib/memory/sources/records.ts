import type { Admitted } from '../../core/intake/admit';
import { lastTrimOf, type Source } from '../../core/source';
import type { Store, Write } from '../../store/store';
import { careOf } from '../index/care';
import type { SearchIndex, Vectors } from '../index/search-index';
import { type Dropped, withDropped } from './dropped';
import { embeddingTexts } from './embedding-text';
import { Intake } from './intake';

/** With `isExpired`, a time limit took the source, and not the user. With `isRestored`, it came from a backup. */
export type Tombstone = { digest: string; at: number; isExpired?: boolean; isRestored?: boolean };

/** A new source has no `before`. A version of a page has the text of the stored source that it was `movedFrom`. */
export type Saved = { before?: Source; after: Source; movedFrom?: Source; vectors?: Vectors };

/** What became of a capture. It is `present` when the memory already held all of its text. */
export type CaptureOutcome = 'added' | 'updated' | 'present' | 'forgotten';

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Changes to sources. Each is one transaction with its change to the index; they must not overlap. */
export class Records {
  constructor(
    private readonly store: Store,
    private readonly index: SearchIndex,
  ) {}

  read(ids: string[]): Promise<(Source | undefined)[]> {
    return this.store.read<Source>('sources', ids);
  }

  /** The row id that a source has, or would have. */
  idOf(digest: string): Promise<string> {
    return this.store.rowId(digest);
  }

  /** The text that can still be rescued, by the id of its source. */
  async droppedFrom(sources: (Source | undefined)[]): Promise<Map<string, Dropped>> {
    const ids = sources.flatMap((source) => (source?.shortened ? [source.id] : []));
    const rows = ids.length > 0 ? await this.store.read<Dropped>('dropped', ids) : [];
    return new Map(rows.flatMap((row, at) => (row ? [[ids[at] as string, row]] : [])));
  }

  #intake(now: number): Intake {
    return new Intake(
      { store: this.store, records: this, isStored: (id) => this.index.placeOf(id) !== undefined },
      now,
    );
  }

  /** With `bringBack`, what the user had forgotten is stored like anything else. */
  async capture(
    captures: Admitted[],
    now: number,
    { writes = [], bringBack = false }: { writes?: Write[]; bringBack?: boolean },
  ): Promise<CaptureOutcome[]> {
    const intake = this.#intake(now);
    const outcomes = await intake.take(captures, bringBack);
    const result = await intake.result();
    await this.save(result.saves, [...writes, ...result.writes]);
    return outcomes;
  }

  /** Lifts all that keeps these forgotten sources, or their forgotten turns, out. */
  async unforget(digests: string[], now: number): Promise<void> {
    const intake = this.#intake(now);
    await intake.bringBack(digests);
    const { saves, writes } = await intake.result();
    await this.save(saves, writes);
  }

  /** Passages that read the same as before keep their vectors. The others may bring their own. `forgotten` sources leave the index as they were. */
  async save(changes: Saved[], writes: Write[] = [], forgotten: string[] = []): Promise<void> {
    const forIndex = (source: Source): object => ({ ...source, readings: careOf(source).closeness });
    const moved = changes.filter(({ before, after }) => !before || !isSame(forIndex(before), forIndex(after)));
    const indexed = moved.map(({ after, vectors: brought = [], ...change }) => {
      const before = change.before ?? change.movedFrom;
      if (!before) return { source: after, vectors: brought };
      const vectors = this.index.vectorsOf(before.id);
      const byText = new Map(embeddingTexts(before).map((text, ordinal) => [text, vectors[ordinal]]));
      return { source: after, vectors: embeddingTexts(after).map((text, at) => byText.get(text) ?? brought[at]) };
    });
    const rows = changes.map(({ after }): Write => ({ table: 'sources', key: after.id, value: after }));
    const trimmed = changes.flatMap(({ before, after }) =>
      before && lastTrimOf(after) > lastTrimOf(before) ? [after.id] : [],
    );
    await this.index.put(indexed, [...writes, ...rows], [...forgotten, ...trimmed]);
  }

  /** A source that is to stay whole gets back the text that can still be rescued. */
  async edit(id: string, change: (source: Source, now: number) => Source, now: number): Promise<void> {
    const [before] = await this.read([id]);
    if (!before) throw new Error('This source is no longer in the memory.');
    const after = { ...change(before, now), changedAt: now };
    const dropped = careOf(after).staysWhole ? (await this.droppedFrom([before])).get(id) : undefined;
    await this.save([{ before, after: withDropped(after, dropped) }], dropped ? [{ table: 'dropped', key: id }] : []);
  }

  /** Sources that the index lacks, after damage to a segment, or holds under older rules for terms. */
  async unindexed(): Promise<string[]> {
    return (await this.store.keys('sources')).filter((id) => !this.index.isCurrent(id));
  }

  async reindex(ids: string[]): Promise<void> {
    const sources = (await this.read(ids)).filter((source) => source !== undefined);
    await this.index.put(
      sources.map((source) => ({ source, vectors: this.index.vectorsOf(source.id) })),
      [],
    );
  }
}
