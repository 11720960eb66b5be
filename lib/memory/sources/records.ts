import type { AdmittedCapture } from '../../core/intake/admit';
import { lastTrimOf, type Source } from '../../core/source';
import type { RowWrite, Store } from '../../store/store';
import type { PassageVectors, SearchIndex } from '../index/search-index';
import { strengthInputsOf } from '../index/strength-inputs';
import { type DroppedText, withDroppedText } from './dropped-text';
import { embeddingTexts } from './embedding-text';
import { Intake } from './intake';

/** With `isExpired`, a time limit took the source, and not the user. With `isRestored`, it came from a backup. */
export type Tombstone = { digest: string; at: number; isExpired?: boolean; isRestored?: boolean };

/** A new source has no `before`. For a new version of a page, `movedFrom` is the stored source that held its text. */
export type SourceChange = { before?: Source; after: Source; movedFrom?: Source; vectors?: PassageVectors };

/** What became of a capture. It is `present` when the memory already held all of its text. */
export type CaptureOutcome = 'added' | 'updated' | 'present' | 'forgotten' | 'paused';

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * Reads and writes the rows of sources. Each change is one transaction that includes the index. Changes must not
 * overlap.
 */
export class SourceRecords {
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
  async droppedFrom(sources: (Source | undefined)[]): Promise<Map<string, DroppedText>> {
    const ids = sources.flatMap((source) => (source?.shortened ? [source.id] : []));
    const rows = ids.length > 0 ? await this.store.read<DroppedText>('dropped', ids) : [];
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
    captures: AdmittedCapture[],
    now: number,
    { writes = [], bringBack = false }: { writes?: RowWrite[]; bringBack?: boolean },
  ): Promise<CaptureOutcome[]> {
    const intake = this.#intake(now);
    const outcomes = await intake.take(captures, bringBack);
    const result = await intake.result();
    await this.save(result.saves, [...writes, ...result.writes]);
    return outcomes;
  }

  /** Allows these forgotten sources, and their forgotten turns, to be captured again. */
  async unforget(digests: string[], now: number): Promise<void> {
    const intake = this.#intake(now);
    await intake.bringBack(digests);
    const { saves, writes } = await intake.result();
    await this.save(saves, writes);
  }

  /**
   * Commits the changes with `writes`. Passages whose text is unchanged keep their vectors; others use the change's
   * `vectors`, if any. The old index entries of the `forgotten` ids are marked for purging.
   */
  async save(changes: SourceChange[], writes: RowWrite[] = [], forgotten: string[] = []): Promise<void> {
    const forIndex = (source: Source): object => ({ ...source, readings: strengthInputsOf(source).closeness });
    const moved = changes.filter(({ before, after }) => !before || !isSame(forIndex(before), forIndex(after)));
    const indexed = moved.map(({ after, vectors: brought = [], ...change }) => {
      const before = change.before ?? change.movedFrom;
      if (!before) return { source: after, vectors: brought };
      const vectors = this.index.vectorsOf(before.id);
      const byText = new Map(embeddingTexts(before).map((text, ordinal) => [text, vectors[ordinal]]));
      return { source: after, vectors: embeddingTexts(after).map((text, at) => byText.get(text) ?? brought[at]) };
    });
    const rows = changes.map(({ after }): RowWrite => ({ table: 'sources', key: after.id, value: after }));
    const trimmed = changes.flatMap(({ before, after }) =>
      before && lastTrimOf(after) > lastTrimOf(before) ? [after.id] : [],
    );
    await this.index.put(indexed, [...writes, ...rows], [...forgotten, ...trimmed]);
  }

  /** Applies `change` to a source. If that makes it exempt from shortening, its rescuable text is restored. */
  async edit(id: string, change: (source: Source, now: number) => Source, now: number): Promise<void> {
    const [before] = await this.read([id]);
    if (!before) throw new Error('This source is no longer in the memory.');
    const after = { ...change(before, now), changedAt: now };
    const dropped = strengthInputsOf(after).staysWhole ? (await this.droppedFrom([before])).get(id) : undefined;
    await this.save(
      [{ before, after: withDroppedText(after, dropped) }],
      dropped ? [{ table: 'dropped', key: id }] : [],
    );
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
