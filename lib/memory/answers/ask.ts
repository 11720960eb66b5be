import type { Card } from '../../core/card';
import type { Fact } from '../../core/fact';
import { longestQuery } from '../recall/parse-query';
import { recall, type SearchableMemory } from '../recall/recall';
import { asksAboutThePast, factsAskedFor } from './asked-facts';
import { bestSentences } from './best-sentences';

/** Both lists are empty when the memory has no answer. */
export type Answer = { facts: Fact[]; quotes: Card[] };

const factsShown = 40;

export async function answerTo(typed: string, facts: Fact[], memory: SearchableMemory): Promise<Answer> {
  const question = typed.slice(0, longestQuery);
  const asked = factsAskedFor(question, facts);
  if (asked.length > 0) return { facts: asked.slice(-factsShown), quotes: [] };
  const quotesOf = (status: Fact['status']): string[] =>
    facts
      .filter((fact) => fact.status === status && !fact.due)
      .flatMap(({ evidence }) => evidence.map(({ quote }) => quote));
  const [past, current] = [new Set(asksAboutThePast(question) ? [] : quotesOf('past')), new Set(quotesOf('current'))];
  const { cards } = await recall({ text: question }, memory);
  return {
    facts: [],
    quotes: await bestSentences(
      question,
      cards,
      memory.models,
      (sentence) => current.has(sentence) || !past.has(sentence),
    ),
  };
}
