import { getDomainWithoutSuffix } from 'tldts';
import { plainWords } from '../../../core/forms/cues';

export type FormPage = { url?: string; title: string };

const wordsOf = ({ url, title }: FormPage, question: string): Set<string> =>
  new Set(
    plainWords(
      `${title} ${question} ${getDomainWithoutSuffix(url ?? '') ?? ''} ${url ? new URL(url).pathname : ''}`.toLowerCase(),
    ).split(' '),
  );

const names = /(?<![\p{L}\p{N}])\p{Lu}[\p{L}\p{N}&]{1,30}|\p{sc=Katakana}{3,20}/gu;
const appliesToCue = /\b(?:join(?:ing)?|admire|work(?:ing)? (?:at|for|with)|apply(?:ing)? to|part of|contribute to) $/i;

/**
 * A name in an answer that belongs to the form that it was written for, and not to the one at hand. `own` are the user's
 * employers and schools, which they may name anywhere.
 */
export function otherOrganisation(
  answer: string,
  then: FormPage & { question: string },
  now: FormPage & { question: string },
  own: string[],
): string | undefined {
  const [before, here] = [wordsOf(then, then.question), wordsOf(now, `${now.question} ${own.join(' ')}`)];
  const brand = getDomainWithoutSuffix(then.url ?? '');
  return [...answer.matchAll(names)].find(({ 0: name, index }) => {
    const [word, lead] = [plainWords(name.toLowerCase()), answer.slice(Math.max(0, index - 20), index)];
    const opensSentence = /(?:^|[.!?\n])\s*$/.test(lead) && !plainWords(then.title).split(' ').includes(word);
    return !here.has(word) && (word === brand || appliesToCue.test(lead) || (before.has(word) && !opensSentence));
  })?.[0];
}
