import { identityOf } from '../../core/intake/admit';
import { readFromInbox } from '../../store/inbox';
import type { RowWrite, Store } from '../../store/store';
import type { SourceRecords } from './records';

/** How many entries the inbox held, and how many of them were damaged and dropped. */
export type Drained = { entries: number; damaged: number };

const capturesPerCommit = 16;

/** Stores the inbox's captures, deleting each entry in the transaction that stores it. Call within the change queue. */
export async function drainInbox(store: Store, records: SourceRecords, now: number): Promise<Drained> {
  const waiting = await store.keys('inbox');
  let damaged = 0;
  for (let first = 0; first < waiting.length; first += capturesPerCommit) {
    const keys = waiting.slice(first, first + capturesPerCommit);
    const read = await Promise.all(
      keys.map((key) => readFromInbox(store.database, store.keyring.inboxPrivateKey, key)),
    );
    // An entry that version 1 left in the inbox has no digest.
    const captures = await Promise.all(
      read
        .flatMap((capture) => capture ?? [])
        .map(async (capture) => ({ digest: await identityOf(capture), ...capture })),
    );
    damaged += keys.length - captures.length;
    await records.capture(captures, now, { writes: keys.map((key): RowWrite => ({ table: 'inbox', key })) });
  }
  return { entries: waiting.length, damaged };
}
