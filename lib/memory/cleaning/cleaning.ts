import { redactionVersion } from '../../core/redaction/redact';
import type { LoggedItem } from '../../core/sharing/release';
import type { Source } from '../../core/source';
import { hashOf } from '../../core/text/hash';
import { sealedSetting } from '../../store/sealed-setting';
import type { Write } from '../../store/store';
import type { IndexEntry } from '../index/segment';
import { entryAt, type Shelf } from '../index/shelf';
import type { Memory } from '../memory';
import { Aliases } from '../sources/aliases';
import { cleanSource, withoutSecrets } from '../sources/clean-source';
import type { Removal } from '../sources/derived-part';
import { withDropped } from '../sources/dropped';

/** The segments whose sources hold no secret that this version of the rules finds. */
type Progress = { version: number; segments: string[] };

export const cleaningSetting = sealedSetting<Progress | undefined>('cleaning', undefined);

const stepMs = 200;

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The id alone would not do: that of the last segment is used again once it has gone. */
const nameOf = ({ id, segment }: Shelf): string =>
  `${id}:${segment.entries.reduce((hash, entry) => hashOf(entry.id, hash), segment.entries[0]?.stamp ?? 0)}`;

/**
 * Takes secrets out of what was stored under earlier rules. A source that changes or arrives, also from a backup, the
 * inbox or another device, always lies in a new segment. So what waits is simply the segments not yet looked through.
 */
export class Cleaning {
  /** An entry stays the same object when segments merge. */
  readonly #cleanEntries = new WeakSet<IndexEntry>();
  readonly #cleanShelves = new WeakMap<Shelf, string>();
  #saved?: Progress;

  constructor(private readonly memory: Memory) {}

  /** Does a little of the work. Must not overlap with deriving, which could put back what it read before. */
  cleanNext(): Promise<'idle' | 'looked' | 'cleaned'> {
    return this.memory.changes.run(async () => {
      this.#saved ??= await this.#begin();
      const { index } = this.memory;
      const began = performance.now();
      let outcome: 'idle' | 'looked' | 'cleaned' = 'idle';
      for (const shelf of index.shelves.filter((each) => !this.#cleanShelves.has(each))) {
        if (outcome === 'idle') outcome = 'looked';
        for (const entry of shelf.liveSlots().map((slot) => entryAt({ shelf, slot }))) {
          if (this.#cleanEntries.has(entry)) continue;
          if (await this.#clean(entry.id)) outcome = 'cleaned';
          if (performance.now() - began > stepMs) return this.#save().then(() => outcome);
        }
        await this.#finish(shelf);
      }
      await this.#save();
      return outcome;
    });
  }

  async #begin(): Promise<Progress> {
    const stored = await cleaningSetting.read(this.memory.store);
    if (stored?.version !== redactionVersion) {
      await this.#cleanLog(() => true, []);
      return { version: 0, segments: [] };
    }
    const names = new Set(stored.segments);
    for (const shelf of this.memory.index.shelves) {
      const name = nameOf(shelf);
      if (!names.has(name)) continue;
      this.#cleanShelves.set(shelf, name);
      for (const entry of shelf.segment.entries) this.#cleanEntries.add(entry);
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
      // First, because only the old text tells which of the log's words were secrets.
      await this.#cleanLog(({ sourceIds }) => sourceIds.includes(id), cleaned.secrets);
      const removals = this.#tainted(before, cleaned.secrets);
      const aliases = new Aliases(this.memory.store);
      await aliases.noteCleaned(withDropped(cleaned.source, cleaned.dropped));
      const dropped: Write[] = old ? [{ table: 'dropped', key: id, value: cleaned.dropped }] : [];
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
   * Facts and subjects hold words. All else that is derived is numbers, and follows the source's stamp. What a full text
   * said of the user cannot be read again from a shortened one, so there it goes only if it holds a secret.
   */
  #tainted({ id, shortened }: Source, secrets: string[]): Removal[] {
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

  /** A segment keeps the words of a replaced source until it is rewritten, and so is not done before that. */
  async #finish(shelf: Shelf): Promise<void> {
    const { index } = this.memory;
    if (shelf.segment.entries.every((entry) => this.#cleanEntries.has(entry))) {
      this.#cleanShelves.set(shelf, nameOf(shelf));
    } else {
      shelf.holdsForgotten = true;
      while (index.shelves.includes(shelf) && (await index.compact(true)));
    }
  }

  async #save(): Promise<void> {
    const segments = this.memory.index.shelves.flatMap((shelf) => this.#cleanShelves.get(shelf) ?? []);
    const value: Progress = { version: redactionVersion, segments };
    if (isSame(value, this.#saved)) return;
    await cleaningSetting.write(this.memory.store, value);
    this.#saved = value;
  }
}
