import { engineClient } from '../../lib/engine/client';
import type { Query } from '../../lib/memory/recall/query';
import { timeEach } from '../timing';

/** Times searches as the side panel would see them, from a context of its own. The engine must be running. */
export async function run(queries: Query[]): Promise<number[]> {
  const engine = engineClient(async () => undefined);
  await engine.status();
  return timeEach(queries, async (query) => {
    if ((await engine.recall(query)).cards.length === 0) throw new Error(`Nothing was found for "${query.text}".`);
  });
}
