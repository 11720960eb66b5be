import type { Destination } from '../../core/sharing/policy';
import type { Feedback, SuggestRequest } from '../../core/suggestions/suggestion';
import type { FeatureParts } from './feature-parts';

/** Chooses the suggestions for a chat box. Giving them to a site takes `sharing.release`. */
export function suggestionsFeature({ call, memory: { suggester } }: FeatureParts) {
  let typing: { request: SuggestRequest; stop: AbortController } | undefined;
  return {
    /**
     * A newer draft for the same destination aborts the wait for the model in an earlier call, unless the user asked
     * for that one.
     */
    suggest: call({ waitsFor: 'keywords', isUrgent: true }, (request: SuggestRequest) => {
      if (request.asked) return suggester.suggest(request);
      const { destination, draft } = request;
      const isSameBox = typing !== undefined && typing.request.destination === destination;
      if (isSameBox && typing?.request.draft.text !== draft.text) typing?.stop.abort();
      const mine = { request, stop: new AbortController() };
      typing = mine;
      return suggester.suggest(request, mine.stop.signal).finally(() => {
        if (typing === mine) typing = undefined;
      });
    }),
    /** Trains on what became of some suggestions. An unknown id is ignored, and a repeated call counts once. */
    feedback: call({ waitsFor: 'loading' }, (suggestionsId: string, feedback: Feedback[]) =>
      suggester.learning.hear(suggestionsId, feedback),
    ),
    resetLearning: call({ waitsFor: 'loading' }, () => suggester.learning.reset()),
    /** The pinned facts, or a core of the profile where none is pinned. */
    introduction: call({ waitsFor: 'loading' }, (request: { destination?: Destination; budget: number }) =>
      suggester.introduction(request),
    ),
    /** A brief of the chat with this digest: its goal, decisions and open questions. Fails if it is not remembered. */
    handover: call({ waitsFor: 'keywords' }, (request: { chat: string; budget: number }) =>
      suggester.handover(request),
    ),
  };
}
