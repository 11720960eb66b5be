import { redactionVersion } from '../../core/redaction/redact';
import type { LoggedItem } from '../../core/sharing/release';
import type { Source } from '../../core/source';
import { hashOf } from '../../core/text/hash';
import { sealedSetting } from '../../store/sealed-setting';
import type { RowWrite } from '../../store/store';
import { entryAt, type LoadedSegment } from '../index/loaded-segment';
import type { IndexEntry } from '../index/segment';
import type { Memory } from '../memory';
import { Aliases } from '../sources/aliases';
import { cleanSource, withoutSecrets } from '../sources/clean-source';
import type { PreparedRemoval } from '../sources/derived-part';
import { withDroppedText } from '../sources/dropped-text';

/** The segments whose sources hold no secret that this version of the rules finds. */
type CleaningProgress = { version: number; segments: string[] };

export const cleaningSetting = sealedSetting<CleaningProgress | undefined>('cleaning', undefined);

const stepMs = 200;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Identifies a segment by its id and content, because the id of a deleted last segment is used again. */
const nameOf = ({ id, segment }: LoadedSegment): string =>
  `${id}:${segment.entries.reduce((hash, entry) => hashOf(entry.id, hash), segment.entries[0]?.stamp ?? 0)}`;

/**
 * Removes secrets from what was stored under earlier redaction rules. Every new or changed source lies in a new
 * segment, so the pending work is the segments that have not been checked yet.
 */
export class SecretCleaning {
  /** Index entries keep their identity when segments merge, so they need not be checked again. */
  readonly #cleanEntries = new WeakSet<IndexEntry>();
  readonly #cleanSegments = new WeakMap<LoadedSegment, string>();
  #saved?: CleaningProgress;

  constructor(private readonly memory: Memory) {}

  /** Does one short step. Must not overlap with deriving, which could write back a secret that it read earlier. */
  cleanNext(): Promise<'idle' | 'looked' | 'cleaned'> {
    return this.memory.changes.run(async () => {
      this.#saved ??= await this.#begin();
      const { index } = this.memory;
      const began = performance.now();
      let outcome: 'idle' | 'looked' | 'cleaned' = 'idle';
      for (const loadedSegment of index.loadedSegments.filter((each) => !this.#cleanSegments.has(each))) {
        if (outcome === 'idle') outcome = 'looked';
        for (const entry of loadedSegment.liveSlots().map((slot) => entryAt({ loadedSegment, slot }))) {
          if (this.#cleanEntries.has(entry)) continue;
          if (await this.#clean(entry.id)) outcome = 'cleaned';
          if (performance.now() - began > stepMs) return this.#save().then(() => outcome);
        }
        await this.#finish(loadedSegment);
      }
      await this.#save();
      return outcome;
    });
  }

  async #begin(): Promise<CleaningProgress> {
    const stored = await cleaningSetting.read(this.memory.store);
    if (stored?.version !== redactionVersion) {
      await this.#cleanLog(() => true, []);
      return { version: 0, segments: [] };
    }
    const names = new Set(stored.segments);
    for (const loadedSegment of this.memory.index.loadedSegments) {
      const name = nameOf(loadedSegment);
      if (!names.has(name)) continue;
      this.#cleanSegments.set(loadedSegment, name);
      for (const entry of loadedSegment.segment.entries) this.#cleanEntries.add(entry);
    }
    return stored;
  }

  /** True if the source held a secret. */
  async #clean(id: string): Promise<boolean> {
    const { records, index } = this.memory;
    const [before] = await records.read([id]);
    const old = (await records.droppedFrom([before])).get(id);
    const cleaned = before && cleanSource(before, old);
    const isChanged =
      before !== undefined && cleaned !== undefined && !isSame([before, old], [cleaned.source, cleaned.dropped]);
    if (isChanged) {
      // Clean the log first, since only the old text shows which of its words were secrets.
      await this.#cleanLog(({ sourceIds }) => sourceIds.includes(id), cleaned.secrets);
      const removals = this.#tainted(before, cleaned.secrets);
      const aliases = new Aliases(this.memory.store);
      await aliases.noteCleaned(withDroppedText(cleaned.source, cleaned.dropped));
      const dropped: RowWrite[] = old ? [{ table: 'dropped', key: id, value: cleaned.dropped }] : [];
      await records.save(
        [{ before, after: cleaned.source }],
        [...dropped, ...aliases.writes, ...removals.flatMap(({ writes }) => writes)],
      );
      for (const { apply } of removals) apply();
    }
    const place = index.placeOf(id);
    if (place) this.#cleanEntries.add(entryAt(place));
    return isChanged;
  }

  /**
   * Removes the derived values that may quote a secret: subjects and facts. A shortened source's facts cannot be read
   * again, so they are removed only if they do contain one.
   */
  #tainted({ id, shortened }: Source, secrets: string[]): PreparedRemoval[] {
    const { profile, graph } = this.memory;
    const quotes = profile.statements.get(id)?.turns.flatMap(({ statements }) => statements.map(({ quote }) => quote));
    const areFactsClean = shortened && quotes?.every((quote) => withoutSecrets(quote, secrets) === quote);
    return [graph.subjects.derived, ...(areFactsClean ? [] : [profile.statements])].map((part) => part.without([id]));
  }

  async #cleanLog(applies: (item: LoggedItem) => boolean, secrets: string[]): Promise<void> {
    const { activity } = this.memory.sharing;
    const cleaned = (item: LoggedItem): LoggedItem =>
      applies(item)
        ? { ...item, label: withoutSecrets(item.label, secrets), text: withoutSecrets(item.text, secrets) }
        : item;
    for (const release of activity.list()) {
      const items = release.items.map(cleaned);
      if (!isSame(items, release.items)) await activity.add({ ...release, items });
    }
  }

  /** Marks a segment as clean, or rewrites it if it still holds the words of a replaced source. */
  async #finish(loadedSegment: LoadedSegment): Promise<void> {
    const { index } = this.memory;
    if (loadedSegment.segment.entries.every((entry) => this.#cleanEntries.has(entry))) {
      this.#cleanSegments.set(loadedSegment, nameOf(loadedSegment));
    } else {
      loadedSegment.holdsForgotten = true;
      while (index.loadedSegments.includes(loadedSegment) && (await index.compact(true)));
    }
  }

  async #save(): Promise<void> {
    const segments = this.memory.index.loadedSegments.flatMap(
      (loadedSegment) => this.#cleanSegments.get(loadedSegment) ?? [],
    );
    const value: CleaningProgress = { version: redactionVersion, segments };
    if (isSame(value, this.#saved)) return;
    await cleaningSetting.write(this.memory.store, value);
    this.#saved = value;
  }
}
