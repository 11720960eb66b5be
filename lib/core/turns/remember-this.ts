import type { Turn } from '../source';

const request =
  /(?:^|[.!?:,;\n-]\s{0,3}|\b(?:please|and|also|just|always|(?:can|could|will) you|want you to) )(?:remember\b(?! when)|(?:don['’]t|do not|never) forget|keep (?:this |that )?in mind|(?:make|take) a note|note (?:this|that)\b|for future reference)|覚えてお|覚えて(?:ください|ね|。|$)|记住|記住|기억해|\b(?:recuerda|no olvides|merk dir|merke dir|vergiss nicht)\b/i;

const bareRequest =
  /^(?:\w+[,.!]? ){0,4}(?:remember|forget|note(?: of)?) (?:this|that|it)(?: \w+)?(?: for \w+(?: time)?)?(?:,? please)?[.!?]?$/i;

/** Whether the user's words ask for something to be kept. */
export const asksToRemember = (text: string): boolean => request.test(text);

/** The turns that ask to be remembered, and each answer that a bare "remember this" points to. */
export function turnsAskedToRemember(turns: Turn[]): Set<Turn> {
  return new Set(
    turns.flatMap((turn, at) => {
      if (turn.author !== 'self' || !asksToRemember(turn.text)) return [];
      const answer = turns[at - 1];
      return answer?.author === 'assistant' && bareRequest.test(turn.text) ? [answer, turn] : [turn];
    }),
  );
}
