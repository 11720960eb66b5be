import type { RowWrite, Store } from '../../store/store';
import { forgottenPrint } from './change';
import { hasSeen } from './clock';
import { type SyncState, syncSetting } from './state';
import type { ItemVersion } from './version';

/** A letter and a row id: `s` for a source, `a` for an alias, `k` for a kept-out record, `c` for a choice's key. */
export type LedgerRow = string;

/** When a queued row is sent. New text waits until it is embedded, so that other devices need not embed it again. */
export const sendOrder = { now: 0, embedded: 1 } as const;

export type Commit = (writes: RowWrite[]) => Promise<void>;

const mark = new Uint8Array(1);

/**
 * Sync's local records: each item's version, the queue of unsent rows, and the state. Writes are collected and
 * committed by `transact`.
 */
export class SyncLedger {
  #writes: RowWrite[] = [];
  #committed: SyncState;

  constructor(
    private readonly store: Store,
    /** Edit it in place, within `transact`. */
    public state: SyncState,
  ) {
    this.#committed = structuredClone(state);
  }

  versions(rows: LedgerRow[]): Promise<(ItemVersion | undefined)[]> {
    return this.store.read<ItemVersion>('versions', rows);
  }

  add(...writes: RowWrite[]): void {
    this.#writes.push(...writes);
  }

  /** Queues a row for sending or, without a `turn`, takes it out of the queue. */
  queue(row: LedgerRow, turn?: (typeof sendOrder)[keyof typeof sendOrder]): void {
    for (const each of Object.values(sendOrder))
      this.add({ table: 'unsent', key: [each, row], plain: each === turn ? mark : undefined });
  }

  /**
   * Records a new version, queues it for sending, and marks the log parts that it outdates. Returns the version as
   * stored.
   */
  enter(row: LedgerRow, before: ItemVersion, after: ItemVersion): ItemVersion {
    const isNew = !hasSeen(before.clock, after.clock) || before.print !== after.print || before.isHeld !== after.isHeld;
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
      const isGone = hasEnded || hasLostText || !hasSeen(before.forgotten, after.forgotten);
      for (const part of isGone ? entered.parts.flatMap((number) => parts[number] ?? []) : []) part.mustGo = true;
      const isNewText = after.stamp !== undefined && (after.stamp !== before.stamp || !before.wasShared);
      const canWait = isNewText && !isGone && !after.isHeld;
      this.queue(row, after.from ? undefined : canWait ? sendOrder.embedded : sendOrder.now);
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
