import { type Assertion, self } from '../../../../core/fact';
import type { Clause } from './clauses';
import type { Span } from './spans';
import { isSelf, textOf } from './word';

const ending =
  /(?:^(?:i|we)?(?: ?(?:have|had to|just|finally|recently|already))* ?)(?:quit|sold|stop(?:ped)?|ditched|dropped|abandoned|scrapped|(?:give|gave|given) (?:up(?: on)?|away)|got rid of)$/;

/** What follows "I sold" or "I gave up", which is over whatever the classifier makes of it. */
export function endedSpan({ words, subject, isQuestion, isUnreal }: Clause, spans: Span[]): Span | undefined {
  if (isQuestion || isUnreal || !subject.every(isSelf)) return undefined;
  return spans.find((span) => span.kind !== 'pronoun' && ending.test(textOf(words.slice(0, span.from))));
}

/** Takes back a thing done or owned. Being denials, these add no history of their own. */
export function takingBack(value: string): Assertion[] {
  return (['habit', 'possession'] as const).map((slot) => ({
    subject: self,
    slot,
    value,
    stance: 'denied',
    confidence: 0.8,
  }));
}
