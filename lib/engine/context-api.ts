import type { Feedback, Suggestions, SuggestRequest } from '../memory/context/draft';
import type { Item } from '../memory/context/item';
import type { Query } from '../memory/recall/query';
import type { Destination } from '../memory/sharing/policy';
import { packed } from './packing';
import type { EngineParts } from './parts';

/** The part of the engine that chooses context for a chat box. Nothing here is a release. */
export type ContextApi = {
  /** A newer draft for the same destination cuts an unasked call short, which then answers from words alone. */
  suggest(request: SuggestRequest): Promise<Suggestions>;
  /** Trains on what became of some suggestions. An unknown id is ignored, and a repeated call counts once. */
  feedback(suggestionsId: string, feedback: Feedback[]): Promise<void>;
  resetLearning(): Promise<void>;
  /** The pinned facts, or a core of the profile where none is pinned. */
  introduction(request: { destination?: Destination; budget: number }): Promise<Suggestions>;
  /** A brief of the chat with this digest: its goal, decisions and open questions. Fails if it is not remembered. */
  handover(request: { chat: string; budget: number }): Promise<Item[]>;
  /** The best of a search, as quotations. */
  pack(query: Query): Promise<Item[]>;
};

export function contextApi({ memory, upkeep }: EngineParts): ContextApi {
  let typing: { request: SuggestRequest; stop: AbortController } | undefined;
  return {
    suggest(request) {
      upkeep.standBack();
      if (request.asked) return memory.context.suggest(request);
      const { destination, draft } = request;
      const isSameBox = typing !== undefined && typing.request.destination === destination;
      if (isSameBox && typing?.request.draft.text !== draft.text) typing?.stop.abort();
      const mine = { request, stop: new AbortController() };
      typing = mine;
      return memory.context.suggest(request, mine.stop.signal).finally(() => {
        if (typing === mine) typing = undefined;
      });
    },
    feedback: (suggestionsId, feedback) => memory.context.learning.hear(suggestionsId, feedback),
    resetLearning: () => memory.context.learning.reset(),
    introduction: (request) => memory.context.introduction(request),
    handover: (request) => memory.context.handover(request),
    pack: (query) => packed(memory, query),
  };
}
