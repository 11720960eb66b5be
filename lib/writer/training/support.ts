import type { Fact } from '../../core/fact';
import { slots } from '../../core/slots';
import { isStopTerm } from '../../core/text/stop-words';
import { termsOf, tokenize } from '../../core/text/terms';
import { cite, type TrainingExample } from './example';

const citation = /\[\d+\]/g;
const negation =
  /\b(?:not|no|never|none|nothing|nobody|neither|nor|without|cannot|hardly|nicht|keine?|nunca)\b|n['’]t\b|ない|ません|[不没않]/gi;
const number = /\p{Sc}?(?<![\p{L}\p{N}])[-−]?\p{N}+(?:[.,:]\p{N}+)*%?|\p{N}+/gu;
const capitalised = /(?<=[\p{L}\p{N},] )\p{Lu}[\p{L}\p{N}]+/gu;

/** Words that any wording may add or drop, since they claim nothing. */
const framing = new Set(
  termsOf(`according note say said tell told mention state write wrote written read know memory record show indicate reply answer
    suggest recommend propose however although though yet while currently now since because earlier previously please way context
    background information reference don't doesn't isn't aren't i'm you're it's`),
);
const synonyms = new Map(
  [
    'live based reside home',
    'work employed employer',
    'like enjoy love fond',
    'fit match agree consistent',
    'job occupation profession',
    'against contradict conflict',
  ].flatMap((line) => termsOf(line).map((term, _, [first = term]) => [term, first] as const)),
);
/** Small words that a search ignores, and that change what is claimed. Those on one line mean the same. */
const shades = [
  'i my me i’m',
  'you your you’re',
  'he his him',
  'she her',
  'they their',
  'we our',
  'was were had did',
  'will',
  'might could would',
  'should',
  'if',
  'or',
  'before',
  'after',
  'more most',
  'over',
  'all',
  'some',
].map((words) => new RegExp(String.raw`\b(?:${words.replaceAll(' ', '|')})\b`, 'i'));

const matchesOf = (text: string, pattern: RegExp): string[] => text.match(pattern) ?? [];
const uncited = (text: string): string => text.replace(citation, '');
const distinct = (all: string[]): string => [...new Set(all)].join();
const isWithin = (part: string[], whole: string[]): boolean => part.every((each) => whole.includes(each));

function claimsOf(text: string): string[] {
  return termsOf(text.replace(/\w+n['’]t\b/g, ' ').replace(negation, ' '))
    .filter((term) => !isStopTerm(term) && !framing.has(term))
    .map((term) => synonyms.get(term) ?? term);
}

/** What each negation denies: the first claim after it in its clause. */
function deniedIn(text: string): string[] {
  return [...text.matchAll(negation)].map(({ index, 0: word }) => {
    const [clause = ''] = text.slice(index + word.length).split(/[.,;:!?。]/);
    return `not ${claimsOf(clause)[0] ?? ''}`;
  });
}

/** Whether a sentence that the fact was read from spells it out, and does not deny it.  */
export function isBorneOut({ value, slot, negative, evidence }: Fact): boolean {
  const isNegative = negative || slots[slot].training.isSaidByDenial;
  const [first, ...rest] = termsOf(value);
  const bears = (quote: string): boolean => {
    const start = tokenize(quote).find(({ term }) => term === first)?.start;
    const lead =
      quote
        .slice(0, start)
        .split(/[,;:]| but | and /)
        .at(-1) ?? '';
    return (
      start !== undefined && isWithin(rest, termsOf(quote)) && (isNegative || matchesOf(lead, negation).length === 0)
    );
  };
  return evidence.some(({ quote }) => bears(quote));
}

/** Whether the text conveys the example's grounds, cites just their notes, and has no name or number of its own. */
export function isSupported({ task, notes, grounds }: TrainingExample, text: string): boolean {
  const asked =
    task.kind === 'rewrite' ? task.draft : task.kind === 'answer' ? task.question : `${task.question} ${task.reply}`;
  const evidence = [asked, ...grounds.map(({ note }) => `${note.label} ${note.text}`)].join('\n');
  const marks = task.kind === 'rewrite' ? [] : grounds.map(({ note }) => cite(note, notes));
  const said = uncited(text);
  const conveyed = [...grounds.map(({ words }) => words), ...(task.kind === 'rewrite' ? [task.draft] : [])];
  return (
    grounds.every(({ note, words }) => notes.includes(note) && note.text.includes(words)) &&
    distinct(matchesOf(text, citation).sort()) === distinct(marks.sort()) &&
    isWithin(matchesOf(said, number), matchesOf(evidence, number)) &&
    isWithin(claimsOf(matchesOf(said, capitalised).join(' ')), claimsOf(evidence)) &&
    conveyed.every(
      (words) => isWithin(claimsOf(words), claimsOf(said)) && deniedIn(words).length <= deniedIn(said).length,
    )
  );
}

/**
 * Whether another wording claims what the plain one does: the same telling words, negations, tense and persons, with names,
 * numbers and citations in the same order. It compares words, so it also turns down many an honest paraphrase.
 */
function saysTheSame(plain: string, varied: string): boolean {
  const [before, after] = [claimsOf(uncited(plain)), claimsOf(uncited(varied))];
  const names = claimsOf(matchesOf(plain, /\p{Lu}[\p{L}\p{N}]+/gu).join(' '));
  const inPast = (text: string): string[] =>
    claimsOf(matchesOf(text, /\b(?!based|employed)\p{L}+ed\b/gu).join(' ')).sort();
  const readings: ((text: string) => string)[] = [
    (text) => distinct(claimsOf(text).filter((term) => names.includes(term))),
    (text) => matchesOf(uncited(text), number).join(),
    (text) => (matchesOf(plain, citation).length > 1 ? claimsOf(text).join() : ''),
    (text) => deniedIn(uncited(text)).sort().join(),
    (text) => shades.map((shade) => shade.test(text.replace(/n['’]t\b/g, ' not').replaceAll("'", '’'))).join(),
    (text) => distinct(inPast(text)),
  ];
  return (
    varied.length <= 2 * plain.length + 40 &&
    isWithin(before, after) &&
    isWithin(after, before) &&
    readings.every((reading) => reading(plain) === reading(varied))
  );
}

export const isFaithful = (example: TrainingExample, varied: string): boolean =>
  isSupported(example, varied) && saysTheSame(example.reply.text, varied);
