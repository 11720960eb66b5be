import type { Card } from '../../core/card';
import type { Exchange } from '../../core/exchange';
import type { Fact } from '../../core/fact';
import { clipped } from '../../core/text/sentences';
import { recall, type SearchableMemory } from '../recall/recall';
import { contentTokensOf } from '../sources/summaries/key-terms';
import { bestSentences } from './best-sentences';
import { type Conflict, conflictsIn } from './conflicts';

export type { Exchange };

/** `reading` is what the user has read on the subject. Whether it agrees with the reply is for them to see. */
export type AnswerCheck = { conflicts: Conflict[]; reading: Card[] };

const longestReply = 50_000;
const longestSubject = 300;

export async function checkAnswer(
  { question, reply }: Exchange,
  facts: Fact[],
  memory: SearchableMemory,
): Promise<AnswerCheck> {
  const subjects = [question, reply]
    .filter((text) => contentTokensOf(text).length > 1)
    .map((text) => clipped(text, longestSubject));
  const conflicts = conflictsIn(reply.slice(0, longestReply), facts);
  for (const text of subjects) {
    const found = await Promise.all(
      (['page', 'document', 'selection'] as const).map((kind) =>
        recall({ text, filters: { kind }, quick: true }, memory),
      ),
    );
    const reading = await bestSentences(
      text,
      found.flatMap(({ cards }) => cards),
      memory.models,
      () => true,
    );
    if (reading.length > 0) return { conflicts, reading };
  }
  return { conflicts, reading: [] };
}
