import type { Fact } from '../facts/fact';
import { contentTokensOf } from '../metabolism/key-terms';
import type { Card } from '../recall/card';
import { type Reach, recall } from '../recall/recall';
import { clipped } from '../sentences';
import { bestSentences } from './best-sentences';
import { type Conflict, conflictsIn } from './conflicts';
import type { Exchange } from './exchange';

export type { Exchange };

/** `reading` is what the user has read on the subject. Whether it agrees with the reply is for them to see. */
export type Checked = { conflicts: Conflict[]; reading: Card[] };

const longestReply = 50_000;
const longestSubject = 300;

export async function check({ question, reply }: Exchange, facts: Fact[], reach: Reach): Promise<Checked> {
  const subjects = [question, reply]
    .filter((text) => contentTokensOf(text).length > 1)
    .map((text) => clipped(text, longestSubject));
  const conflicts = conflictsIn(reply.slice(0, longestReply), facts);
  for (const text of subjects) {
    const found = await Promise.all(
      (['page', 'document', 'selection'] as const).map((kind) =>
        recall({ text, filters: { kind }, quick: true }, reach),
      ),
    );
    const reading = await bestSentences(
      text,
      found.flatMap(({ cards }) => cards),
      reach.models,
      () => true,
    );
    if (reading.length > 0) return { conflicts, reading };
  }
  return { conflicts, reading: [] };
}
