import type { Item } from '../../core/item';
import type { Released, ReleaseRequest } from '../../core/sharing/release';
import { blockOf } from '../../core/suggestions/block';
import type { InsertResult } from '../routes';
import type { Engine } from './types';

/** There is no `result` when everything was withheld. */
export type WrittenRelease = Released & { block: string; result?: InsertResult };

/**
 * Checks the items against the sharing rules, and passes the block of the allowed ones to `write`. If that fails, the
 * activity log says so.
 */
export async function releaseAndWrite(
  engine: Pick<Engine, 'activity' | 'sharing' | 'sources'>,
  request: Omit<ReleaseRequest, 'id'>,
  write: (block: string) => Promise<InsertResult>,
  compose: (sent: Item[]) => string = blockOf,
): Promise<WrittenRelease> {
  const id = crypto.randomUUID();
  const released = await engine.sharing.release({ ...request, id });
  const block = released.sent.length > 0 ? compose(released.sent) : '';
  if (!block) return { ...released, block };
  const result = await write(block).catch((error: Error): InsertResult => ({ inserted: false, reason: error.message }));
  if (result.inserted) await engine.sources.noteUse([...new Set(released.sent.flatMap(({ sourceIds }) => sourceIds))]);
  else await engine.activity.markFailed(id);
  return { ...released, block, result };
}
