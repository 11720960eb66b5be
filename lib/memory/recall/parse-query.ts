import type { Author } from '../../core/capture';
import type { Filters } from '../../core/filters';
import { isForeign, languageOf } from '../../core/text/language';
import { speakerTerm, termsOf, tokenize } from '../../core/text/terms';
import { hasTerm } from '../index/dictionary';
import type { SearchScope } from '../index/scope';
import type { Chip, Query } from './query';
import { findSourcePhrase } from './source-phrase';
import { correctionOf } from './spelling';
import { findTimePhrase } from './time-phrase';
import type { RankingWeights } from './weights';

/** A query, taken apart. */
export type ParsedQuery = {
  /** The whole query with its typos corrected, for the models. */
  text: string;
  /** The same without the words that named a time or a source. */
  subject: string;
  chips: Chip[];
  /** What the chips prefer. */
  preferred: Filters & { author?: Author };
  phrases: string[];
  /** Terms that name someone who speaks in a chat, in the order of mention. */
  speakers: string[];
  /** Whose words the question seems to ask for, judged by its phrasing. */
  voice?: Author;
  asksWhen: boolean;
  asksAmount: boolean;
  language?: string;
};

export const longestQuery = 1000;
const mostCorrections = 3;

const quoted = /["“„«「]([^"“”„«»「」]+)["”“»」]/g;
const aboutAnAnswer =
  /\b(?:you|we)(?: \w+)? (?:said|told|mentioned|suggested|recommended|provided|gave|listed|wrote|discussed|talked)\b|\bremind me\b|\b(?:previous|earlier|last) (?:chat|conversation)\b/i;
const aboutMyself = /\b(?:i|me|my)\b/i;
/** These say "I", but are after advice or something read. */
const notAboutMyself =
  /\bhow (?:do|can|could|would) i\b|\bshould i\b|\bi (?:saw|looked up)\b|\b(?:article|page|site|post) (?:that )?i\b/i;
const aboutAnAmount = /\bhow (?:many|much|long|old|often)\b|\btotal\b|\bwhat time\b/i;
const aboutATime =
  /^\s*when\b|\bhow (?:long|many (?:days|weeks|months|years))\b|\b(?:what|which) (?:year|month|date|day)\b/i;

function voiceOf(text: string): Author | undefined {
  if (aboutAnAnswer.test(text)) return 'assistant';
  return aboutMyself.test(text) && !notAboutMyself.test(text) ? 'self' : undefined;
}

function spellingChips(
  scope: SearchScope,
  text: string,
  isWanted: (typed: string) => boolean,
): (Chip & { kind: 'spelling' })[] {
  const chips: (Chip & { kind: 'spelling' })[] = [];
  for (const token of tokenize(text).slice(0, 32)) {
    const typed = text.slice(token.start, token.end);
    if (chips.length === mostCorrections || !isWanted(typed) || chips.some((chip) => chip.typed === typed)) continue;
    const corrected = correctionOf(scope, token, token.end === text.length);
    if (corrected) chips.push({ kind: 'spelling', typed, corrected });
  }
  return chips;
}

export function parseQuery(
  query: Query,
  scope: SearchScope,
  sites: () => string[],
  now: number,
  weights: RankingWeights,
): ParsedQuery {
  const typed = query.text.slice(0, longestQuery).toWellFormed();
  const isWanted = (words: string): boolean => !query.literal?.includes(words);
  const language = languageOf(typed);
  const quotations = [...typed.matchAll(quoted)].filter(([words]) => isWanted(words) && termsOf(words).length > 0);
  // Quoted words are taken as they are: never as a date, a site or a typo.
  let plain = quotations.reduce((text, [words]) => text.replace(words, ' '), typed);
  const chips: Chip[] = quotations.map(([words]) => ({ kind: 'phrase', typed: words }));
  let subject = typed;
  const preferred: ParsedQuery['preferred'] = {};
  const take = (chip: Chip): void => {
    chips.push(chip);
    plain = plain.replace(chip.typed, ' ');
    subject = subject.replace(chip.typed, ' ');
  };

  const time = weights.time > 0 ? findTimePhrase(plain, now, language) : undefined;
  if (time && isWanted(plain.slice(time.start, time.end))) {
    preferred.period = { from: time.from, to: time.to };
    take({ kind: 'time', typed: plain.slice(time.start, time.end), period: preferred.period });
  }
  const source = findSourcePhrase(plain, sites);
  if (source && isWanted(source.typed)) {
    Object.assign(preferred, { site: source.site, kind: source.sourceKind, author: source.author });
    take(source);
  }
  const hasSpeakers = hasTerm(scope, speakerTerm(''), true);
  const speakers = hasSpeakers ? [...new Set(termsOf(plain))].filter((term) => hasTerm(scope, speakerTerm(term))) : [];
  const mayBeTypo = (word: string): boolean => isWanted(word) && !speakers.includes(termsOf(word)[0] ?? '');
  const typos = isForeign(language) || weights.spelling === 0 ? [] : spellingChips(scope, plain, mayBeTypo);
  const corrected = (text: string): string =>
    typos.reduce(
      (sofar, typo) => sofar.replace(new RegExp(`(?<!\\p{L})${typo.typed}(?!\\p{L})`, 'gu'), typo.corrected),
      text,
    );
  return {
    text: corrected(typed),
    subject: corrected(subject),
    chips: [...chips, ...typos],
    preferred,
    phrases: quotations.map(([, words]) => words as string),
    speakers: weights.speaker > 0 ? speakers : [],
    voice: voiceOf(typed),
    asksWhen: aboutATime.test(typed),
    asksAmount: aboutAnAmount.test(typed),
    language,
  };
}
