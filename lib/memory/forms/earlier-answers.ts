import type { Capture } from '../../core/capture';
import { matchOf } from '../../core/card';
import { type Item, quoteItem } from '../../core/item';
import type { Source } from '../../core/source';
import { hashOf } from '../../core/text/hash';
import { cardOf } from '../sources/card-of';
import { contentTokensOf } from '../sources/summaries/key-terms';
import type { Encode } from '../suggestions/cached-encoder';

export type EarlierAnswer = { question: string; item: Item; source: Source };

const answersCompared = 200;
const offered = 3;
/** The least similarity of two questions: by their vectors or, without those, by their words. */
const [alikeInMeaning, alikeInWords] = [0.72, 0.6];

/** A form's answers as a chat in which the site asks the questions, so that its wording is never read as the user's. */
export function captureOfAnswers(
  { url, title }: { url: string; title: string },
  answers: { question: string; answer: string }[],
  at: number,
): Capture {
  const { origin, pathname } = new URL(url);
  const turns = answers.flatMap(({ question, answer }) => [
    { id: `question:${hashOf(question)}`, author: 'other' as const, speaker: 'The form', text: question },
    { id: `answer:${hashOf(question)}`, author: 'self' as const, text: answer },
  ]);
  return {
    kind: 'chat',
    conversation: `form:${hashOf(JSON.stringify([origin, pathname, answers]))}`,
    url: origin + pathname,
    title,
    turns,
    whole: true,
    at,
  };
}

/** Latest first. */
export function answersIn(sources: Source[]): EarlierAnswer[] {
  return sources
    .toSorted((a, b) => b.capturedAt - a.capturedAt)
    .flatMap((source) =>
      source.turns.flatMap((turn) => {
        const question = source.turns.find(({ id }) => id === turn.id.replace('answer:', 'question:'));
        if (turn.author !== 'self' || turn.isCut || question?.author !== 'other') return [];
        const match = matchOf({ turn, start: 0, text: turn.text });
        return [{ question: question.text, source, item: quoteItem(cardOf(source, match), match) }];
      }),
    )
    .slice(0, answersCompared);
}

const termsIn = (text: string): Set<string> => new Set(contentTokensOf(text).map(({ term }) => term));
/**
 * Replaces the names that occur in the page's title with "us". "Why Acme?" then matches "Why Globex?", but a question
 * on Rust still differs from one on Go.
 */
const withoutNames = (question: string, title: string): string =>
  question.replace(/(?<=\s)\p{Lu}[\p{L}&]+/gu, (name) => (title.includes(name) ? 'us' : name));

async function likeness(a: string, b: string, encode: Encode): Promise<number> {
  if (a.toLowerCase() === b.toLowerCase()) return 2;
  const [these, those] = [termsIn(a), termsIn(b)];
  const shared = [...these].filter((term) => those.has(term)).length / (new Set([...these, ...those]).size || 1);
  const [one, other] = [await encode(a), await encode(b)];
  if (!one || !other) return shared / alikeInWords;
  return one.values.reduce((sum, value, at) => sum + value * (other.values[at] as number), 0) / alikeInMeaning;
}

/** The answers to questions like this one, asked on a page with this title. The closest and latest come first. */
export async function answersLike(
  question: string,
  title: string,
  earlier: EarlierAnswer[],
  encode: Encode,
): Promise<EarlierAnswer[]> {
  const scored: [EarlierAnswer, number][] = [];
  for (const answer of earlier)
    scored.push([
      answer,
      await likeness(withoutNames(question, title), withoutNames(answer.question, answer.source.title), encode),
    ]);
  const alike = scored
    .filter(([, score]) => score >= 1)
    .sort((a, b) => b[1] - a[1])
    .map(([answer]) => answer);
  return alike
    .filter(({ item }, at) => alike.findIndex((other) => other.item.text === item.text) === at)
    .slice(0, offered);
}
