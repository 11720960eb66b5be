import type { Capture } from '../../core/capture';
import { admit } from '../../core/intake/admit';
import { createDatabase, refuseNewerDatabase } from '../../store/database';
import { addToInbox } from '../../store/inbox';
import { engineClient } from './client';
import type { Engine } from './types';

const database = createDatabase();
let engine: Engine | undefined;

/**
 * Writes a capture to the sealed inbox, and resolves to the digest of its source once it is safe on disk. `start` must
 * make sure that the engine exists.
 */
export async function submitCapture(input: Capture, start: () => Promise<unknown>): Promise<string> {
  const capture = await admit(input);
  await refuseNewerDatabase();
  engine ??= engineClient(start);
  // The engine makes the keys when it first runs.
  if (!(await database.public.get('inboxKey'))) await engine.work.status();
  const inboxKey = await database.public.get('inboxKey');
  if (!inboxKey) throw new Error('The memory has no key yet.');
  await addToInbox(database, inboxKey, capture);
  // Should this fail, the engine drains the inbox when it next starts.
  engine.sources.drainInbox().catch(() => undefined);
  return capture.digest;
}

/** Call when the keys are destroyed. Captures then wait for new keys, instead of being sealed to one that nobody holds. */
export const dropInboxKey = (): Promise<void> => database.public.delete('inboxKey');
