import { blockOf } from '../memory/context/block';
import type { Item } from '../memory/context/item';
import type { Released, ReleaseRequest } from '../memory/sharing/sharing';
import type { InsertResult } from '../protocol/routes';
import type { EngineApi } from './api';

/** There is no `result` when everything was withheld. */
export type Handed = Released & { block: string; result?: InsertResult };

/** Releases items and has `write` deliver the block of those that pass. The log tells if they did not arrive. */
export async function handOver(
  engine: Pick<EngineApi, 'release' | 'releaseFailed' | 'noteUse'>,
  request: Omit<ReleaseRequest, 'id'>,
  write: (block: string) => Promise<InsertResult>,
  compose: (sent: Item[]) => string = blockOf,
): Promise<Handed> {
  const id = crypto.randomUUID();
  const released = await engine.release({ ...request, id });
  const block = released.sent.length > 0 ? compose(released.sent) : '';
  if (!block) return { ...released, block };
  const result = await write(block).catch((error: Error): InsertResult => ({ inserted: false, reason: error.message }));
  if (result.inserted) await engine.noteUse([...new Set(released.sent.flatMap(({ sourceIds }) => sourceIds))]);
  else await engine.releaseFailed(id);
  return { ...released, block, result };
}
