import type { Fact } from '../../core/fact';
import { fullLabelOf } from '../../core/fact-labels';
import type { ClaimWording } from '../../core/fact-meaning/meaning';
import { type LoggedItem, type Release, releasesKept } from '../../core/sharing/release';
import type { RowWrite } from '../../store/store';
import { mentionsValue } from '../facts/sharing-labels';
import type { PreparedChange, PreparedRemoval } from '../sources/derived-part';
import type { SourceAccess } from '../sources/derived-values';

const emptied: LoggedItem = { label: '', text: '', sourceIds: [] };

/**
 * The item without the forgotten sources. It is emptied when all that are `spelling` out its value are gone: a source
 * that says "nurse" does not justify keeping "paediatric nurse".
 */
function withoutSources(item: LoggedItem, spelling: string[], isGone: (sourceId: string) => boolean): LoggedItem {
  if (!item.sourceIds.some(isGone)) return item;
  return spelling.every(isGone) ? emptied : { ...item, sourceIds: item.sourceIds.filter((id) => !isGone(id)) };
}

/** The log of what left the memory. */
export class ActivityLog {
  readonly #releases = new Map<string, Release>();

  constructor(
    private readonly parts: SourceAccess,
    private readonly saidIn: (sourceId: string) => ClaimWording[],
  ) {}

  /** Call once, in the change queue, before any other change. */
  async load(): Promise<void> {
    const { store } = this.parts;
    for (const release of await store.read<Release>('releases', await store.keys('releases')))
      if (release) this.#releases.set(release.id, release);
  }

  /** Latest first. */
  list(): Release[] {
    return [...this.#releases.values()].reverse().sort((a, b) => b.at - a.at);
  }

  /** Logs a release, dropping the oldest beyond `releasesKept`. Call within the change queue. */
  add(release: Release): Promise<void> {
    return this.#commit([release], this.#releases.size < releasesKept ? [] : this.list().slice(releasesKept - 1));
  }

  /** Records that released text did not arrive at its destination. */
  markFailed(id: string): Promise<void> {
    return this.parts.changes.run(async () => {
      const release = this.#releases.get(id);
      if (release) await this.#commit([{ ...release, failed: true }], []);
    });
  }

  /** Merges the successful releases among `ids` into one entry, as for the fields of one form. */
  join(ids: string[]): Promise<void> {
    return this.parts.changes.run(async () => {
      const arrived = ids.flatMap((id) => this.#releases.get(id) ?? []).filter(({ failed }) => !failed);
      const [first, ...rest] = arrived;
      if (first && rest.length > 0)
        await this.#commit([{ ...first, items: arrived.flatMap(({ items }) => items) }], rest);
    });
  }

  clear(): Promise<void> {
    return this.parts.changes.run(() => this.#commit([], this.list()));
  }

  /** Empties the logged items of these facts, unless a source also spells out the value. */
  forgetWritten(facts: Fact[]): Promise<void> {
    const isOneOf = ({ factId, label, text }: LoggedItem): boolean =>
      factId !== undefined &&
      facts.some((fact) => fact.id === factId || (fullLabelOf(fact) === label && fact.value === text));
    const isGone = (item: LoggedItem): boolean => isOneOf(item) && this.#spelling(item).length === 0;
    return this.parts.changes.run(() => {
      const touched = this.list().filter(({ items }) => items.some(isGone));
      return this.#commit(
        touched.map((release) => ({ ...release, items: release.items.map((item) => (isGone(item) ? emptied : item)) })),
        [],
      );
    });
  }

  without(sourceIds: string[]): PreparedRemoval {
    const forgotten = new Set(sourceIds);
    const touched = this.list().filter(({ items }) =>
      items.some((item) => item.sourceIds.some((id) => forgotten.has(id))),
    );
    // Computed now, because a source that Undo brings back has no facts until it is read again.
    const spelling = new Map(touched.flatMap(({ items }) => items.map((item) => [item, this.#spelling(item)])));
    const less = (isGone: (sourceId: string) => boolean): PreparedChange => {
      const releases = touched.flatMap(({ id, items }) => {
        const logged = this.#releases.get(id);
        const itemAt = (present: LoggedItem, at: number): LoggedItem => {
          const item = items[at];
          const isTouched = item?.sourceIds.some((each) => forgotten.has(each));
          return item && isTouched ? withoutSources(item, spelling.get(item) ?? [], isGone) : present;
        };
        return logged ? { ...logged, items: logged.items.map(itemAt) } : [];
      });
      return this.#prepare(releases, []);
    };
    return {
      ...less((id) => forgotten.has(id)),
      undo: (sources) => {
        const back = new Set(sources.map(({ id }) => id));
        return less((id) => !back.has(id) && !this.parts.index.placeOf(id));
      },
    };
  }

  #spelling({ label, text, sourceIds }: LoggedItem): string[] {
    const spells = (said: ClaimWording): boolean =>
      fullLabelOf(said) === label && mentionsValue(said.value.toLowerCase(), text);
    return sourceIds.filter((id) => this.saidIn(id).some(spells));
  }

  #prepare(put: Release[], removed: Release[]): PreparedChange {
    return {
      writes: [
        ...removed.map(({ id }): RowWrite => ({ table: 'releases', key: id })),
        ...put.map((value): RowWrite => ({ table: 'releases', key: value.id, value })),
      ],
      apply: () => {
        for (const { id } of removed) this.#releases.delete(id);
        for (const release of put) this.#releases.set(release.id, release);
      },
    };
  }

  async #commit(put: Release[], removed: Release[]): Promise<void> {
    const { writes, apply } = this.#prepare(put, removed);
    await this.parts.store.commit(writes);
    apply();
  }
}
