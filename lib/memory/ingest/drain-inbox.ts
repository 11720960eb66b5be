import type { Records } from '../records';
import { readFromInbox } from '../store/inbox';
import type { Store, Write } from '../store/store';

/** How many entries the inbox held, and how many of them were damaged and dropped. */
export type Drained = { entries: number; damaged: number };

const capturesPerCommit = 16;

/** An entry goes in the transaction that stores its capture. Call as a change. */
export async function drainInbox(store: Store, records: Records): Promise<Drained> {
  const waiting = await store.keys('inbox');
  let damaged = 0;
  for (let first = 0; first < waiting.length; first += capturesPerCommit) {
    const keys = waiting.slice(first, first + capturesPerCommit);
    const read = await Promise.all(
      keys.map((key) => readFromInbox(store.database, store.keyring.inboxPrivateKey, key)),
    );
    const captures = read.filter((capture) => capture !== undefined);
    damaged += keys.length - captures.length;
    await records.capture(
      captures,
      keys.map((key): Write => ({ table: 'inbox', key })),
    );
  }
  return { entries: waiting.length, damaged };
}
