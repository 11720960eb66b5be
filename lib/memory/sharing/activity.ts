import type { Item } from '../context/item';
import type { DerivedParts, Prepared, Removal } from '../derived';
import type { Write } from '../store/store';
import type { Destination } from './policy';

export type Way = 'panel' | 'shortcut' | 'automatic' | 'form' | 'writer' | 'tool' | 'training';

/** Label and text are emptied once every source of the item is forgotten, or with the fact that the user wrote. */
export type Sent = Pick<Item, 'label' | 'text' | 'sourceIds' | 'factId'> & { againstPolicy?: boolean };

export type Release = { id: string; at: number; destination: Destination; way: Way; items: Sent[]; failed?: boolean };

export const releasesKept = 2_000;

const emptied: Sent = { label: '', text: '', sourceIds: [] };

function withoutSources(item: Sent, forgotten: Set<string>): Sent {
  const sourceIds = item.sourceIds.filter((id) => !forgotten.has(id));
  return sourceIds.length > 0 || item.sourceIds.length === 0 ? { ...item, sourceIds } : emptied;
}

/** The log of what left the memory. */
export class Activity {
  readonly #releases = new Map<string, Release>();

  constructor(private readonly parts: DerivedParts) {}

  /** Call once, as a change, before any other. */
  async load(): Promise<void> {
    const { store } = this.parts;
    for (const release of await store.read<Release>('releases', await store.keys('releases')))
      if (release) this.#releases.set(release.id, release);
  }

  /** Latest first. */
  list(): Release[] {
    return [...this.#releases.values()].reverse().sort((a, b) => b.at - a.at);
  }

  /** Call as a change. The oldest releases make room. */
  add(release: Release): Promise<void> {
    return this.#commit([release], this.#releases.size < releasesKept ? [] : this.list().slice(releasesKept - 1));
  }

  /** The text was handed over, but was not seen to arrive. */
  markFailed(id: string): Promise<void> {
    return this.parts.changes.run(async () => {
      const release = this.#releases.get(id);
      if (release) await this.#commit([{ ...release, failed: true }], []);
    });
  }

  /** Makes one entry of releases to one destination that arrived, such as the fields of a form. */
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

  /** Empties the items that were one of these facts and rest on no source. */
  forgetWritten(factIds: string[]): Promise<void> {
    const isGone = ({ factId = '', sourceIds }: Sent): boolean => sourceIds.length === 0 && factIds.includes(factId);
    return this.parts.changes.run(() => {
      const touched = this.list().filter(({ items }) => items.some(isGone));
      return this.#commit(
        touched.map((release) => ({ ...release, items: release.items.map((item) => (isGone(item) ? emptied : item)) })),
        [],
      );
    });
  }

  without(sourceIds: string[]): Removal {
    const forgotten = new Set(sourceIds);
    const touched = this.list().filter(({ items }) =>
      items.some((item) => item.sourceIds.some((id) => forgotten.has(id))),
    );
    const less = (releases: Release[], ids: Set<string>): Prepared =>
      this.#prepare(
        releases.map((release) => ({ ...release, items: release.items.map((item) => withoutSources(item, ids)) })),
        [],
      );
    return {
      ...less(touched, forgotten),
      undo: (sources) => {
        const back = new Set(sources.map(({ id }) => id));
        const isGone = (id: string): boolean => !back.has(id) && !this.parts.index.placeOf(id);
        const logged = touched.filter(({ id }) => this.#releases.has(id));
        return less(
          logged,
          new Set(logged.flatMap(({ items }) => items.flatMap((item) => item.sourceIds)).filter(isGone)),
        );
      },
    };
  }

  #prepare(put: Release[], removed: Release[]): Prepared {
    return {
      writes: [
        ...removed.map(({ id }): Write => ({ table: 'releases', key: id })),
        ...put.map((value): Write => ({ table: 'releases', key: value.id, value })),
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
