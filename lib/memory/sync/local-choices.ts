import { patchedList, patchedRecord, patchedSites } from '../../core/patch-lists';
import type { SiteLists } from '../../core/saved-settings';
import { claimKey } from '../../core/sharing/mark-ids';
import { personal, type SharingRules } from '../../core/sharing/policy';
import { withArrivedLimits } from '../../core/sharing/time-limits';
import { sealedSetting } from '../../store/sealed-setting';
import type { BackupEntry, EntryOf } from '../backup/entries';
import { ownMarks } from '../facts/sharing-labels';
import { keepForms, keptForms } from '../forms/kept-forms';
import { entryAt } from '../index/loaded-segment';
import type { Memory } from '../memory';
import { noSites, sourceIn, splitChoices } from './choices';
import type { SyncUpdate } from './local-sources';
import { type OffSync, staysHere } from './off-sync';
import type { LocalItem } from './version';

function entriesOf<Type extends BackupEntry['type']>(
  type: Type,
  entries: (BackupEntry | undefined)[],
): EntryOf<Type>[] {
  return entries.filter((entry): entry is EntryOf<Type> => entry?.type === type);
}

/** The synced copy of the lists of sites. The lists in use are kept outside the memory. */
export const sitesSetting = sealedSetting<SiteLists>('sites', noSites);

const allSites = (some: SiteLists[]): SiteLists => ({
  excluded: some.flatMap(({ excluded }) => excluded),
  allowed: some.flatMap(({ allowed }) => allowed),
  chatOrigins: some.flatMap(({ chatOrigins }) => chatOrigins),
});

/** Reads and writes the user's choices where the memory keeps them. */
export class LocalChoices {
  /** Source digests by row id. They are cached because a choice may name a source that is not on this device. */
  readonly #digests = new Map<string, string>();

  constructor(private readonly memory: Memory) {}

  sites(): Promise<SiteLists> {
    return sitesSetting.read(this.memory.store);
  }

  async changeSites(before: SiteLists, after: SiteLists): Promise<void> {
    const value = patchedSites(await this.sites(), before, after);
    await sitesSetting.write(this.memory.store, value);
  }

  /** Call with the key of every choice that has a version. */
  async learn(keys: string[]): Promise<void> {
    for (const digest of keys.flatMap((key) => sourceIn(key) ?? [])) await this.#idOf(digest);
  }

  async #idOf(digest: string): Promise<string> {
    const id = await this.memory.store.rowId(digest);
    this.#digests.set(id, digest);
    return id;
  }

  async #digestOf(id: string): Promise<string[]> {
    const digest = this.#digests.get(id) ?? (await this.memory.sources.read(id))?.digest;
    if (digest) this.#digests.set(id, digest);
    return digest ? [digest] : [];
  }

  /**
   * Returns a test of whether a choice must stay on this device. A written fact or a topic's name does if its space, or
   * all of its sources, are off sync.
   */
  #heldTest(off: OffSync): (entry: BackupEntry) => boolean {
    if (off.spaces.length === 0) return () => false;
    const { sharing, profile, graph } = this.memory;
    const facts = profile.facts();
    const allStay = (ids: string[]): boolean => {
      const entries = ids.flatMap((id) => this.memory.index.placeOf(id) ?? []).map(entryAt);
      return entries.length > 0 && entries.every((entry) => staysHere(entry, entry.site, off));
    };
    const members = graph.clustering.members(Object.keys(graph.arrangement.edits.topics).map(Number));
    return (entry) => {
      if (entry.type === 'arrangement')
        return Object.keys(entry.topics).some((id) => allStay(members.get(Number(id)) ?? []));
      if (entry.type !== 'correction' || entry.correction.kind !== 'written') return false;
      const key = claimKey(entry.correction.claim);
      const fact = facts.find((each) => claimKey(each) === key);
      const space = (fact ? ownMarks(fact, sharing.rules) : sharing.rules.facts[key])?.space;
      const sources = fact?.evidence.map(({ sourceId }) => sourceId) ?? [];
      return !space && sources.length > 0 ? allStay(sources) : off.spaces.includes(space ?? personal);
    };
  }

  async read(off: OffSync): Promise<Map<string, LocalItem>> {
    const { sharing, profile, graph, store } = this.memory;
    const { aliases, topics, placed } = graph.arrangement.edits;
    const placements = await Promise.all(
      Object.entries(placed).map(async ([id, topic]) => (await this.#digestOf(id)).map((digest) => [digest, topic])),
    );
    const entries = splitChoices({
      rules: sharing.rules,
      corrections: profile.corrections(),
      arrangement: { aliases, topics, placed: Object.fromEntries(placements.flat()) },
      forms: (await Promise.all((await keptForms(store)).map((id) => this.#digestOf(id)))).flat(),
      sites: await this.sites(),
    });
    const isHeld = this.#heldTest(off);
    return new Map([...entries].map(([key, entry]) => [key, { key, entry, isHeld: isHeld(entry) }]));
  }

  async write(updates: SyncUpdate[]): Promise<LocalItem[]> {
    const [gone, come] = [updates.map(({ before }) => before.entry), updates.map(({ entry }) => entry)];
    const patch = async <Type extends BackupEntry['type']>(
      type: Type,
      write: (gone: EntryOf<Type>[], come: EntryOf<Type>[]) => Promise<void>,
    ): Promise<void> => {
      const [removed, added] = [entriesOf(type, gone), entriesOf(type, come)];
      if (removed.length + added.length > 0) await write(removed, added);
    };
    await patch('sharing', (removed, added) => this.#writeRules(removed, added));
    await patch('arrangement', (removed, added) => this.#writeArrangement(removed, added));
    await patch('forms', (removed, added) => this.#writeForms(removed, added));
    await patch('sites', (removed, added) => this.changeSites(allSites(removed), allSites(added)));
    await patch('correction', (removed, added) =>
      this.memory.profile.undo({
        add: added.map(({ correction }) => correction),
        remove: removed.map(({ correction }) => correction.id),
      }),
    );
    return updates.map(({ before, entry }) => ({ ...before, entry }));
  }

  #writeRules(gone: EntryOf<'sharing'>[], come: EntryOf<'sharing'>[]): Promise<void> {
    const [removed, added] = [gone.map(({ rules }) => rules), come.map(({ rules }) => rules)];
    return this.memory.sharing.amend((rules) => {
      const spaces = new Map(rules.spaces.map((space) => [space.id, space]));
      const arriving = added.flatMap((some) => some.spaces);
      for (const { id } of removed.flatMap((some) => some.spaces))
        if (!arriving.some((space) => space.id === id)) spaces.delete(id);
      for (const space of arriving) spaces.set(space.id, space);
      const offSync = (some: SharingRules[]): string[] => some.flatMap(({ removedOffSync = [] }) => removedOffSync);
      return withArrivedLimits(rules, {
        ...rules,
        removedOffSync: patchedList(offSync([rules]), offSync(removed), offSync(added)),
        spaces: [...spaces.values()],
        sites: patchedRecord(rules.sites, pluck(removed, 'sites'), pluck(added, 'sites')),
        facts: patchedRecord(rules.facts, pluck(removed, 'facts'), pluck(added, 'facts')),
        grants: patchedRecord(rules.grants, pluck(removed, 'grants'), pluck(added, 'grants')),
      });
    });
  }

  async #writeArrangement(gone: EntryOf<'arrangement'>[], come: EntryOf<'arrangement'>[]): Promise<void> {
    const byRowId = (entries: EntryOf<'arrangement'>[]): Promise<Record<string, number | null>[]> =>
      Promise.all(
        entries
          .flatMap(({ placed }) => Object.entries(placed))
          .map(async ([digest, topic]) => ({ [await this.#idOf(digest)]: topic })),
      );
    const [left, entered] = [await byRowId(gone), await byRowId(come)];
    await this.memory.graph.arrangement.amend(({ aliases, topics, placed }) => ({
      aliases: patchedRecord(aliases, pluck(gone, 'aliases'), pluck(come, 'aliases')),
      topics: patchedRecord(topics, pluck(gone, 'topics'), pluck(come, 'topics')),
      placed: patchedRecord(placed, left, entered),
    }));
  }

  async #writeForms(gone: EntryOf<'forms'>[], come: EntryOf<'forms'>[]): Promise<void> {
    const { store } = this.memory;
    const idsOf = (entries: EntryOf<'forms'>[]): Promise<string[]> =>
      Promise.all(entries.flatMap(({ digests }) => digests.map((digest) => this.#idOf(digest))));
    await keepForms(store, [...(await idsOf(come)), ...patchedList(await keptForms(store), await idsOf(gone), [])]);
  }
}

function pluck<Item, Name extends keyof Item>(items: Item[], name: Name): Item[Name][] {
  return items.map((item) => item[name]);
}
