import type { Store, Write } from '../../store/store';
import { forgottenPrint } from './change';
import { covers } from './clock';
import { type SyncState, syncSetting } from './state';
import type { Version } from './version';

/** `s` and a source's row id, `a` and an alias's, `k` and that of what is kept out of a chat, or `c` and the row id of a choice's key. */
export type LedgerRow = string;

/** A new text waits for its vectors, so that no other device has to work them out again. */
export const turns = { now: 0, embedded: 1 } as const;

export type Commit = (writes: Write[]) => Promise<void>;

const mark = new Uint8Array(1);

/** The books of sync: each thing's version, what has yet to be logged, and the state. Entries are gathered, then committed at once. */
export class SyncLedger {
  #writes: Write[] = [];
  #committed: SyncState;

  constructor(
    private readonly store: Store,
    /** Edit it in place. */
    public state: SyncState,
  ) {
    this.#committed = structuredClone(state);
  }

  versions(rows: LedgerRow[]): Promise<(Version | undefined)[]> {
    return this.store.read<Version>('versions', rows);
  }

  add(...writes: Write[]): void {
    this.#writes.push(...writes);
  }

  /** Without a `turn`, there is nothing to send. */
  queue(row: LedgerRow, turn?: (typeof turns)[keyof typeof turns]): void {
    for (const each of Object.values(turns))
      this.add({ table: 'unsent', key: [each, row], plain: each === turn ? mark : undefined });
  }

  /** Enters a version, with all that follows for this device's log. Returns it as it is stored. */
  enter(row: LedgerRow, before: Version, after: Version): Version {
    const isNew = !covers(before.clock, after.clock) || before.print !== after.print || before.isHeld !== after.isHeld;
    if (!isNew && before.forgottenAt === after.forgottenAt) return before;
    const { parts } = this.state;
    const entered = { ...after, parts: after.parts.filter((number) => parts[number]) };
    if (isNew) {
      const outdated = before.logged && parts[before.logged.part];
      if (outdated) outdated.stale += before.logged?.share ?? 0;
      entered.logged = undefined;
      const hasEnded =
        !after.print ||
        (after.print === forgottenPrint && before.print !== forgottenPrint) ||
        (after.isHeld && !before.isHeld);
      const hasLostText =
        (after.trimmedAt ?? 0) > (before.trimmedAt ?? 0) || (after.redactions ?? 0) > (before.redactions ?? 0);
      const isGone = hasEnded || hasLostText || !covers(before.forgotten, after.forgotten);
      for (const part of isGone ? entered.parts.flatMap((number) => parts[number] ?? []) : []) part.mustGo = true;
      const isNewText = after.stamp !== undefined && (after.stamp !== before.stamp || !before.wasShared);
      const canWait = isNewText && !isGone && !after.isHeld;
      this.queue(row, after.from ? undefined : canWait ? turns.embedded : turns.now);
    }
    this.add({ table: 'versions', key: row, value: entered });
    return entered;
  }

  /** Runs `work`, and commits all that it entered, or if it fails nothing. `commit` may add writes of its own. */
  async transact<Result>(
    work: () => Result | Promise<Result>,
    commit: Commit = (writes) => this.store.commit(writes),
  ): Promise<Result> {
    try {
      const result = await work();
      const isChanged = JSON.stringify(this.state) !== JSON.stringify(this.#committed);
      await commit(isChanged ? [...this.#writes, syncSetting.row(this.state)] : this.#writes);
      if (isChanged) this.#committed = structuredClone(this.state);
      return result;
    } catch (error) {
      this.state = structuredClone(this.#committed);
      throw error;
    } finally {
      this.#writes = [];
    }
  }
}
