import { syncMarksFor } from '../../store/store';
import type { Memory } from '../memory';
import { entryPrintOf, isChoiceKey, isSourceKey, nameIn, type SyncChange } from './change';
import { firstChoices } from './choices';
import { hasSeen } from './clock';
import type { LedgerRow, SyncLedger } from './ledger';
import { LocalChoices } from './local-choices';
import {
  readAlias,
  readKeptOut,
  readSource,
  type SyncUpdate,
  type WrittenSources,
  writeSources,
} from './local-sources';
import { offSyncIn, staysHere } from './off-sync';
import { resolveConflict, rivalsOf } from './resolve';
import { firstVersion, type ItemVersion, type LocalItem, versionFor, withLocalChange } from './version';

export type SyncItem = { row: LedgerRow; local: LocalItem; version: ItemVersion };
type Decision = SyncItem & { update: SyncUpdate; next: ItemVersion };

const rowsAtOnce = 64;
const readers = { s: readSource, a: readAlias, k: readKeptOut };

export function* inBatches<Item>(items: Item[]): Generator<Item[]> {
  for (let first = 0; first < items.length; first += rowsAtOnce) yield items.slice(first, first + rowsAtOnce);
}

/** The local copy after another device moved the source off sync. This does not count as a change of this device. */
function afterMoveOffSync({ entry }: LocalItem, { clock }: ItemVersion, change: SyncChange): SyncUpdate['entry'] {
  if (entry?.type !== 'source' || hasSeen(clock, change.clock)) return undefined;
  const { digest, capturedAt, space, neverShare } = entry.source;
  if (!hasSeen(clock, change.forgotten)) return { type: 'tombstone', digest, at: capturedAt };
  const marks = { space: change.heldAs?.space ?? space, neverShare: change.heldAs?.neverShare || neverShare };
  return { ...entry, source: { ...entry.source, ...marks } };
}

function inSpaceOf({ entry: own }: LocalItem, entry: SyncUpdate['entry']): SyncUpdate['entry'] {
  if (own?.type !== 'source' || entry?.type !== 'source') return entry;
  return { ...entry, source: { ...entry.source, space: own.source.space } };
}

/** What another device's change does to the local item, if anything. */
function decide(looked: SyncItem, change: SyncChange, from: string): Decision | undefined {
  const { local, version } = looked;
  const becomes = (entry: SyncUpdate['entry'], next: ItemVersion, rivals?: SyncUpdate['rivals']): Decision => ({
    ...looked,
    update: { before: local, entry, isAfresh: !hasSeen(version.clock, next.forgotten), rivals },
    next,
  });
  if (change.heldAs) {
    const entry = afterMoveOffSync(local, version, change);
    return entry && becomes(entry, version);
  }
  const [isKnown, knows] = [hasSeen(version.clock, change.clock), hasSeen(change.clock, version.clock)];
  // Devices that merged the same changes in different orders may differ slightly. All adopt the result with the highest
  // print.
  const winsTie = knows && !local.isHeld && local.entry !== undefined && entryPrintOf(change.entry) > version.print;
  if (isKnown && !winsTie) return undefined;
  const { entry, ...history } = knows ? change : resolveConflict({ ...version, entry: local.entry }, change);
  // The source stays off sync, unless the other device moved it out knowing that it was off sync.
  const staysHeld = local.isHeld && !knows && !change.isReleased;
  return becomes(
    staysHeld ? inSpaceOf(local, entry) : entry,
    {
      ...version,
      isBrought: undefined,
      ...history,
      isReleased: knows ? change.isReleased : undefined,
      from: knows ? from : undefined,
      wasShared: true,
    },
    knows ? undefined : rivalsOf({ ...version, entry: local.entry }, change),
  );
}

/**
 * The memory as one of several synced copies. It records local changes as versions, and applies those of other devices.
 */
export class Replica {
  readonly choices: LocalChoices;
  #choiceRows?: Map<string, LedgerRow>;

  constructor(
    private readonly memory: Memory,
    private readonly ledger: SyncLedger,
  ) {
    this.choices = new LocalChoices(memory);
  }

  async #rowOf(key: string): Promise<LedgerRow> {
    return `${key[0]}${await this.memory.store.rowId(nameIn(key))}`;
  }

  #note(row: LedgerRow, stored: ItemVersion | undefined, local: LocalItem): SyncItem {
    const { device, hasCaughtUp } = this.ledger.state;
    const before = stored ?? firstVersion(local.key);
    return {
      row,
      local,
      version: this.ledger.enter(row, before, withLocalChange(before, local, device, !hasCaughtUp)),
    };
  }

  /**
   * Brings the versions of these rows up to date. Call within the change queue and a transaction. `keys` identify items
   * that this device may never have had.
   */
  async #lookAtSources(rows: LedgerRow[], keys: string[] = []): Promise<SyncItem[]> {
    const versions = await this.ledger.versions(rows);
    const locals = await Promise.all(
      rows.map((row) => readers[row[0] as keyof typeof readers](this.memory, row.slice(1), this.ledger.state.offSync)),
    );
    return rows.flatMap((row, at) => {
      this.ledger.add({ table: 'changed', key: row });
      const key = locals[at]?.key ?? versions[at]?.key ?? keys[at];
      return key ? [this.#note(row, versions[at], locals[at] ?? { key })] : [];
    });
  }

  /** Call in a transaction. Choices are few, so all are compared each time. */
  async #lookAtChoices(keys: string[] = []): Promise<SyncItem[]> {
    if (!this.#choiceRows) {
      const rows = await this.memory.store.database.versions.where(':id').startsWith('c').primaryKeys();
      const known = (await this.ledger.versions(rows)).flatMap((version) => version?.key ?? []);
      await this.choices.learn(known);
      this.#choiceRows = new Map();
      keys = [...keys, ...known, ...firstChoices.keys()];
    }
    const locals = await this.choices.read(this.ledger.state.offSync);
    for (const key of [...keys, ...locals.keys()])
      if (!this.#choiceRows.has(key)) this.#choiceRows.set(key, await this.#rowOf(key));
    const all = [...this.#choiceRows];
    const versions = await this.ledger.versions(all.map(([, row]) => row));
    return all.map(([key, row], at) => this.#note(row, versions[at], locals.get(key) ?? { key }));
  }

  /** The current state of each row, with its version brought up to date. */
  async look(rows: LedgerRow[]): Promise<SyncItem[]> {
    await this.memory.changes.run(() => this.#noteOffSync());
    const [wanted, others] = [new Set(rows), rows.filter((row) => row[0] !== 'c')];
    const choices = others.length < rows.length ? await this.ledger.transact(() => this.#lookAtChoices()) : [];
    const sources = await this.memory.changes.run(() => this.ledger.transact(() => this.#lookAtSources(others)));
    return [...choices.filter(({ row }) => wanted.has(row)), ...sources];
  }

  /** Marks as changed the sources that an edit of the rules has moved off sync, or back. */
  #noteOffSync(): Promise<void> {
    return this.ledger.transact(() => {
      const before = this.ledger.state.offSync;
      const after = offSyncIn(this.memory.sharing.rules);
      if (JSON.stringify(before) === JSON.stringify(after)) return;
      this.ledger.state.offSync = after;
      for (const entry of this.memory.index.entries())
        if (staysHere(entry, entry.site, before) !== staysHere(entry, entry.site, after))
          this.ledger.add(...syncMarksFor([{ table: 'sources', key: entry.id }]));
    });
  }

  /** Records every local change as a new version. */
  async noteAll(onDone: (share: number) => void): Promise<void> {
    await this.#noteOffSync();
    await this.ledger.transact(() => this.#lookAtChoices());
    const rows = await this.memory.store.keys('changed');
    let done = 0;
    for (const some of inBatches(rows)) {
      onDone(done / rows.length);
      done += (await this.look(some)).length;
    }
  }

  async #settle(
    looked: SyncItem[],
    changes: SyncChange[],
    from: string,
    write: (updates: SyncUpdate[]) => Promise<WrittenSources>,
  ): Promise<number> {
    const byKey = new Map(looked.map((each) => [each.local.key, each]));
    const decisions = changes.flatMap((change) => {
      const here = byKey.get(change.key);
      return (here && decide(here, change, from)) ?? [];
    });
    if (decisions.length === 0) return 0;
    const { results, commit } = await write(decisions.map(({ update }) => update));
    await this.ledger.transact(() => {
      for (const [at, { row, local, version, next }] of decisions.entries())
        this.ledger.enter(row, version, versionFor(next, results[at] ?? local));
    }, commit);
    return decisions.length;
  }

  /**
   * Applies one part of another device's log, and returns how many changes were new. Parts may come in any order, and
   * more than once.
   */
  async take(changes: SyncChange[], from: string): Promise<number> {
    const choices = changes.filter(({ key }) => isChoiceKey(key));
    let taken = 0;
    if (choices.length > 0) {
      const looked = await this.ledger.transact(() => this.#lookAtChoices(choices.map(({ key }) => key)));
      // A crash before their versions are entered leaves them looking like choices of this device's, which does no harm.
      taken += await this.#settle(looked, choices, from, async (updates) => ({
        results: await this.choices.write(updates),
      }));
      await this.#noteOffSync();
    }
    for (const some of inBatches(changes.filter(({ key }) => !isChoiceKey(key)))) {
      const keys = some.map(({ key }) => key);
      const rows = await Promise.all(keys.map((key) => this.#rowOf(key)));
      taken += await this.memory.changes.run(async () => {
        const looked = await this.ledger.transact(() => this.#lookAtSources(rows, keys));
        return this.#settle(looked, some, from, (updates) =>
          writeSources(this.memory, updates, this.ledger.state.offSync),
        );
      });
      if (keys.some(isSourceKey)) await this.memory.indexing.compact({ purge: false });
    }
    return taken;
  }
}
