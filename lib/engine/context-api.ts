import type { Suggestions, SuggestRequest } from '../memory/context/draft';
import type { Item } from '../memory/context/item';
import type { Memory } from '../memory/memory';
import type { Query } from '../memory/recall/query';
import { packed } from './packing';

/** The part of the engine that chooses context for a chat box. Nothing here is a release. */
export type ContextApi = {
  suggest(request: SuggestRequest): Promise<Suggestions>;
  /** The best of a search, as quotations. */
  pack(query: Query): Promise<Item[]>;
};

export function contextApi(memory: Memory): ContextApi {
  return {
    async suggest({ draft, destination }) {
      const items = await packed(memory, { text: draft.text, at: draft.at });
      const verdicts = destination ? await memory.sharing.judge(destination, items) : [];
      const judged = items.map((item, at) => ({ ...item, withheld: verdicts[at] }));
      return { id: crypto.randomUUID(), needs: ['chats', 'reading'], items: judged };
    },
    pack: (query) => packed(memory, query),
  };
}
