import type { Clause } from './clauses';
import { isNoun, isVerb, oneOf, type Word } from './word';

/** Words of a clause that might be the value of a fact. `frameEnd` is where the first of a list like it began. */
export type Span = {
  kind: 'noun' | 'adjective' | 'pronoun' | 'verb';
  from: number;
  to: number;
  frameEnd: number;
  head: Word;
};

const isCarrier = oneOf('book novel story movie film show music song game documentary podcast series anything place');
const isTopicLink = oneOf('about on by with from set starring featuring');
const isJourney = oneOf('trip vacation holiday getaway honeymoon move flight visit');
const isNaming = oneOf('named called');
const isReferring = oneOf('it them him her that this those these');
const isListing = oneOf(', and or nor plus especially particularly mainly mostly including');
/** "Fan of jazz" is about jazz, where "head of sales" is one thing. */
const isFraming = oneOf(
  'fan lover idea lot kind sort type fond afraid scared terrified tired sick enough cup one mother father mom mum dad parent owner native citizen resident bit most all rid member use clear love',
);
/** After these an adjective is said of the noun before it: "I find golf dull". */
const isJudging = oneOf('find keep make consider want think');
const isTime = oneOf('time day week weekend morning evening night month year summer winter fun hour');
const isPlain = oneOf('much more less lot most');
const longestAction = 6;

const isNominal = (word: Word | undefined): boolean => isNoun(word) || word?.tag === 'ADJ' || word?.tag === 'NUM';

function endOfNominal(words: Word[], from: number): number {
  let at = from;
  if (words[at]?.tag === 'DET') at++;
  const first = at;
  for (; at < words.length; at++) {
    const [word, previous, next] = [words[at] as Word, words[at - 1], words[at + 1]];
    const isInner =
      at > from &&
      (word.tag === 'ADV' || word.tag === 'VERB') &&
      word.text !== 'not' &&
      !isNoun(previous) &&
      isNominal(next) &&
      (word.tag === 'ADV' || /(?:ed|ing)$/.test(word.text));
    const isCompound =
      word.tag === 'VERB' &&
      word.text.endsWith('ing') &&
      at > first &&
      isNoun(previous) &&
      !/DET|PRON|ADP|PART/.test(next?.tag ?? '') &&
      !isNominal(next);
    const startsAnother =
      at > first &&
      isNoun(previous) &&
      (/^(?:last|next|today|tonight|tomorrow|yesterday|years?|months?|weeks?)$/.test(word.text) ||
        word.text === 'such' ||
        (word.tag === 'NUM' && isTime(next)) ||
        (word.tag === 'ADJ' && !isNominal(next) && words.slice(0, from).some(isJudging)));
    const isOwning = word.text === "'s" && at > first && !words[from]?.text.match(/^(?:my|our)$/);
    if (startsAnother || !(isNominal(word) || isInner || isCompound || isOwning)) break;
    if (/^\d+-?(?:years?-old|yo)$/.test(word.text)) return at + 1;
  }
  return at > first ? at : from;
}

/** Takes in what belongs to the same name: "head of sales", "books about war", "a cat named Miso". */
function endOfPhrase(words: Word[], from: number): number {
  const end = endOfNominal(words, from);
  if (end === from) return from;
  const [last, link] = [words[end - 1], words[end]];
  const isTitle =
    last?.capital &&
    /^(?:on|in)$/.test(link?.text ?? '') &&
    words[end + 1]?.text === 'the' &&
    words[end + 2]?.capital &&
    words[from]?.text === 'the';
  const isApposed =
    link?.text === ',' &&
    !last?.capital &&
    words[end + 1]?.tag === 'PROPN' &&
    /^(?:my|our|a)$/.test(words[from]?.text ?? '') &&
    (words[end + 2]?.tag ?? 'PUNCT') === 'PUNCT';
  const joins =
    (link?.text === 'of' && !isFraming(last)) ||
    (isCarrier(last) && isTopicLink(link) && !isPlain(words[end + 1]) && words[end + 1]?.text !== 'lots') ||
    (isJourney(last) && link?.text === 'to' && words.slice(end + 1, end + 3).some(({ tag }) => tag === 'PROPN')) ||
    isNaming(link) ||
    isTitle ||
    isApposed;
  const rest = end + (link?.text === 'set' ? 2 : 1);
  const further = joins ? endOfNominal(words, rest) : rest;
  return further > rest ? further : end;
}

function phrasesIn(words: Word[]): Span[] {
  const spans: Span[] = [];
  for (let from = 0; from < words.length; ) {
    const word = words[from] as Word;
    const phraseEnd = endOfPhrase(words, from);
    const to = phraseEnd === from && isReferring(word) ? from + 1 : phraseEnd;
    if (to === from) {
      from++;
      continue;
    }
    const core = words.slice(from, Math.max(from + 1, endOfNominal(words, from)));
    const head = core.findLast((one) => one.tag === 'NOUN') ?? (core.at(-1) as Word);
    const kind = phraseEnd === from ? 'pronoun' : head.tag === 'ADJ' ? 'adjective' : 'noun';
    const before = spans.at(-1);
    const between = words.slice(before?.to ?? 0, from);
    const isExample =
      /^(?:, )?(?:like|such as|as)$/.test(between.map(({ text }) => text).join(' ')) &&
      (between.at(-1)?.text === 'like' || words[from - 2]?.text === 'such');
    const isListed = before && between.length > 0 && (between.every(isListing) || isExample);
    if (!core.every(isPlain) && word.text !== 'such')
      spans.push({ kind, from, to, frameEnd: isListed ? before.frameEnd : from, head });
    from = to;
  }
  return spans;
}

/** A verb with its object and the phrase after that, as far as they make a short value. */
function actionAt(words: Word[], from: number, phrases: Span[], actions: Span[]): Span {
  let to = from + 1;
  if (words[from]?.lemma === 'go' && words[to]?.text.endsWith('ing')) to++;
  for (const phrase of phrases.filter((one) => one.from >= to).slice(0, 2)) {
    const between = words.slice(to, phrase.from);
    const isLinked =
      between.length <= 2 && between.every((word) => /ADP|ADV|PART|PRON/.test(word.tag) || word.text === 'as');
    const isWhen =
      isTime(phrase.head) &&
      (between.length > 0 || /^(?:every|each|most|all|last|next|this)$/.test(words[phrase.from]?.text ?? ''));
    const isAside = isWhen || (to > from + 1 && phrase.to - from > longestAction - 2);
    if (!isLinked || isAside || phrase.to - from > longestAction) break;
    to = phrase.to;
  }
  if (to === from + 1 && words[to]?.tag === 'ADP' && /^(?:out|up|in)$/.test(words[to]?.text ?? '')) to++;
  const before = [...phrases, ...actions].findLast(
    (span) => span.to < from && words.slice(span.to, from).every(isListing),
  );
  return { kind: 'verb', from, to, frameEnd: before?.frameEnd ?? from, head: words[from] as Word };
}

export function spansOf({ words }: Clause): Span[] {
  const phrases = phrasesIn(words);
  const actions: Span[] = [];
  for (const [at, word] of words.entries()) {
    const isInPhrase = phrases.some(({ from, to }) => from <= at && at < to);
    const isAction =
      word.tag === 'VERB' ||
      (word.lemma === 'be' && (word.text === 'being' || words[at - 1]?.text === 'to') && !isVerb(words[at + 1]));
    if (isAction && !isInPhrase) actions.push(actionAt(words, at, phrases, actions));
  }
  const listed = phrases.map((phrase) => {
    const action = actions.find(
      ({ head, to }) => head.text.endsWith('ing') && to < phrase.from && words.slice(to, phrase.from).every(isListing),
    );
    return action && phrase.frameEnd === phrase.from ? { ...phrase, frameEnd: action.frameEnd } : phrase;
  });
  return [...listed, ...actions];
}

/** How many noun phrases lie between the clause's first verb and the span. What a clause asserts is seldom deep. */
export function depthOf({ words, verbAt }: Clause, { frameEnd }: Span): number {
  const lead = words.slice(verbAt < words.length ? verbAt : 0, frameEnd);
  return lead.filter((word, at) => (isNoun(word) || isReferring(word)) && !isNoun(lead[at + 1])).length;
}
