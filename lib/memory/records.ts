import type { Capture, ChatCapture, Lead } from './capture';
import type { Removal } from './derived';
import { Aliases } from './ingest/aliases';
import { embeddingTexts } from './ingest/embedding-text';
import { reportMark } from './ingest/identity';
import { keepTurns } from './ingest/keep-turns';
import { withLead } from './ingest/leads';
import { mergeCapture, mergeReading } from './ingest/merge';
import { careOf } from './metabolism/care';
import { type Dropped, withDropped } from './metabolism/dropped';
import type { SearchIndex, Vectors } from './search/search-index';
import { type Source, siteOf } from './source';
import type { Store, Write } from './store/store';

/** With `isExpired`, a time limit took the source, and not the user. With `isRestored`, it came from a backup. */
export type Tombstone = { digest: string; at: number; isExpired?: boolean; isRestored?: boolean };

/** A new source has no `before`. */
export type Saved = { before?: Source; after: Source; vectors?: Vectors };

/** What became of a capture. It is `present` when the memory already held all of its text. */
export type Outcome = 'added' | 'updated' | 'present' | 'forgotten';

/** All that it takes to undo a forgetting. */
export type Forgotten = {
  sources: Source[];
  dropped: Map<string, Dropped>;
  /** From earlier forgettings, which still hold. */
  tombstones: Map<string, Tombstone | undefined>;
  derived: Removal[];
};

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const textsOf = ({ turns }: Source): string[] => turns.map(({ text }) => text);

function seenAfter(chat: ChatCapture, forgottenAt: number): ChatCapture | undefined {
  return keepTurns(chat, ({ at = chat.at, seenAt = at }) => seenAt > forgottenAt);
}

/** Changes to sources. Each is one transaction with its change to the index; they must not overlap. */
export class Records {
  constructor(
    private readonly store: Store,
    private readonly index: SearchIndex,
    /** The changes that take out all that was derived from these sources. */
    private readonly underive: (ids: string[]) => Removal[],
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

  async #leadOf(capture: Capture): Promise<Lead | undefined> {
    const lead = 'lead' in capture ? capture.lead : undefined;
    return lead?.from ? { ...lead, from: await this.idOf(lead.from) } : lead;
  }

  /** A capture from before its source was forgotten is dropped; a later one starts the source anew. */
  async capture(captures: Capture[], writes: Write[]): Promise<Outcome[]> {
    const aliases = new Aliases(this.store);
    const isStored = (id: string): boolean => this.index.placeOf(id) !== undefined;
    const digests = await Promise.all(captures.map((capture) => aliases.resolve(capture, isStored)));
    const ids = await Promise.all(digests.map((digest) => this.store.rowId(digest)));
    const [stored, tombstones] = await Promise.all([this.read(ids), this.store.read<Tombstone>('tombstones', ids)]);
    const leads = await Promise.all(captures.map((capture) => this.#leadOf(capture)));
    const dropped = await this.droppedFrom(stored.filter((source) => source?.kind === 'chat'));
    const changes = new Map<string, { before?: Source; after: Source }>();
    const outcomes = captures.map((capture, at): Outcome => {
      const identity = { id: ids[at] as string, digest: digests[at] as string };
      const sofar =
        changes.get(identity.id)?.after ?? (stored[at] && withDropped(stored[at], dropped.get(identity.id)));
      if (capture.at <= (tombstones[at]?.at ?? -1)) return 'forgotten';
      const kept = capture.kind === 'chat' ? seenAfter(capture, tombstones[at]?.at ?? -1) : capture;
      if (!kept) return 'forgotten';
      const after = kept.kind === 'reading' ? sofar && mergeReading(sofar, kept) : mergeCapture(sofar, kept, identity);
      if (!after) return 'forgotten';
      changes.set(identity.id, { before: stored[at], after: withLead(after, leads[at], capture.at) });
      if (!sofar) return 'added';
      return isSame(textsOf(sofar), textsOf(after)) ? 'present' : 'updated';
    });
    const merged = ids.map((id) => changes.get(id)?.after);
    await Promise.all(captures.map((capture, at) => merged[at] && aliases.note(capture, merged[at])));
    await this.save(
      [...changes.values()].filter(({ before, after }) => !isSame(before, after)),
      [...writes, ...aliases.writes],
    );
    return outcomes;
  }

  /** Passages that read the same as before keep their vectors. The others may bring their own. */
  async save(changes: Saved[], writes: Write[] = []): Promise<void> {
    const forIndex = (source: Source): object => ({ ...source, readings: careOf(source).closeness });
    const moved = changes.filter(({ before, after }) => !before || !isSame(forIndex(before), forIndex(after)));
    const indexed = moved.map(({ before, after, vectors: brought = [] }) => {
      if (!before) return { source: after, vectors: brought };
      const vectors = this.index.vectorsOf(before.id);
      const byText = new Map(embeddingTexts(before).map((text, ordinal) => [text, vectors[ordinal]]));
      return { source: after, vectors: embeddingTexts(after).map((text, at) => byText.get(text) ?? brought[at]) };
    });
    const rows = changes.map(({ after }): Write => ({ table: 'sources', key: after.id, value: after }));
    await this.index.put(indexed, [...writes, ...rows]);
  }

  /** A source that is to stay whole gets back the text that can still be rescued. */
  async edit(id: string, change: (source: Source, now: number) => Source, now: number): Promise<void> {
    const [before] = await this.read([id]);
    if (!before) throw new Error('This source is no longer in the memory.');
    const after = { ...change(before, now), changedAt: now };
    const dropped = careOf(after).staysWhole ? (await this.droppedFrom([before])).get(id) : undefined;
    await this.save([{ before, after: withDropped(after, dropped) }], dropped ? [{ table: 'dropped', key: id }] : []);
  }

  /** The artifacts and reports of these chats, other than those that are among `sources` already. */
  async #reportsOf(sources: Source[]): Promise<Source[]> {
    const chats = new Set(sources.flatMap(({ kind, url }) => (kind === 'chat' && url ? [url] : [])));
    if (chats.size === 0) return [];
    const [sites, known] = [new Set([...chats].map(siteOf)), new Set(sources.map(({ id }) => id))];
    const near = this.index
      .entries()
      .filter(({ id, kind, site }) => kind === 'document' && sites.has(site) && !known.has(id));
    const documents = (await this.read(near.map(({ id }) => id))).filter((source) => source !== undefined);
    return documents.filter(
      ({ url = '' }) => url.includes(reportMark) && chats.has(url.split(reportMark)[0] as string),
    );
  }

  /** A chat takes its reports with it. */
  async forget(asked: string[], now: number): Promise<Forgotten> {
    const found = (await this.read(asked)).filter((source) => source !== undefined);
    return this.forgetOnly([...asked, ...(await this.#reportsOf(found)).map(({ id }) => id)], now);
  }

  /** For a time limit, a restore or sync, which judge each source by itself. */
  async forgetOnly(ids: string[], now: number, isExpired?: boolean): Promise<Forgotten> {
    const earlier = await this.store.read<Tombstone>('tombstones', ids);
    const sources = (await this.read(ids)).filter((source) => source !== undefined);
    const tombstones = sources.map(({ id, digest, capturedAt }): Write => {
      const value: Tombstone = { digest, at: Math.max(now, capturedAt), isExpired };
      return { table: 'tombstones', key: id, value };
    });
    const rows = ids.flatMap((key) => (['sources', 'dropped'] as const).map((table): Write => ({ table, key })));
    const dropped = await this.droppedFrom(sources);
    const derived = this.underive(ids);
    await this.index.forget(ids, [...rows, ...tombstones, ...derived.flatMap(({ writes }) => writes)]);
    for (const { apply } of derived) apply();
    return { sources, dropped, tombstones: new Map(ids.map((id, at) => [id, earlier[at]])), derived };
  }

  /** Brings forgotten sources back. One that has been captured again since stays as it is now. */
  async restore({ sources, dropped, tombstones, derived }: Forgotten, now: number): Promise<void> {
    const stored = await this.read(sources.map(({ id }) => id));
    const gone = sources.filter((_, at) => !stored[at]);
    const learned = derived.map(({ undo }) => undo(gone));
    await this.save(
      gone.map((source) => ({ after: { ...source, changedAt: now } })),
      [
        ...gone.map(({ id }): Write => ({ table: 'tombstones', key: id, value: tombstones.get(id) })),
        ...gone.map(({ id }): Write => ({ table: 'dropped', key: id, value: dropped.get(id) })),
        ...learned.flatMap(({ writes }) => writes),
      ],
    );
    for (const { apply } of learned) apply();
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
