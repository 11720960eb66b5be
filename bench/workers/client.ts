import type { Query } from '../../lib/memory/recall/query';
import { engineClient } from '../../lib/protocol/engine/client';
import { timeEach } from '../measure/timing';

/** Times searches as the side panel would see them, from a context of its own. The engine must be running. */
export async function run(queries: Query[]): Promise<number[]> {
  const engine = engineClient(async () => undefined);
  await engine.work.status();
  return timeEach(queries, async (query) => {
    if ((await engine.recall.search(query)).cards.length === 0)
      throw new Error(`Nothing was found for "${query.text}".`);
  });
}
