import type { CapturedTurn } from '../../../core/capture';
import { wordingOf } from '../../../core/text/wording';
import type { ChatSnapshot, TurnRun } from '../read-chat';

/**
 * The turns to capture on a known site whose selectors have not yet found both a prompt and an answer. `sent` are the
 * turns that were followed without selectors. They are used only once they include an answer that the selectors missed.
 */
export function withFallback(
  { run, prompts, answers }: ChatSnapshot,
  sent: CapturedTurn[],
): TurnRun & { isFallback?: true } {
  const hasAnswer = sent.some(({ author }) => author === 'assistant');
  if (!prompts) {
    if (hasAnswer) return { turns: sent, madeUpIds: 'sent', toEnd: true, isFallback: true };
    return sent.length ? { turns: [] } : run;
  }
  if (answers || !hasAnswer) return run;
  // Only the answers' markup has changed. The prompts keep their ids, and are matched from the last one back.
  let end = sent.length;
  const turns = run.turns.toReversed().flatMap((prompt) => {
    const isIt = ({ author, text }: CapturedTurn): boolean =>
      author === 'self' && wordingOf(text) === wordingOf(prompt.text);
    const at = sent.slice(0, end).findLastIndex(isIt);
    const answer = at < 0 ? undefined : sent[at + 1];
    if (at >= 0) end = at;
    return answer?.author === 'assistant' ? [{ ...answer, id: `${prompt.id}:answer` }, prompt] : [prompt];
  });
  return { ...run, turns: turns.toReversed(), isFallback: true };
}
