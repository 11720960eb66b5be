import { type Mood, moodOf } from './mood';
import { isAcquaintance, isAnimal, isRelative } from './people';
import { isMine, isNoun, isSelf, isVerb, oneOf, skipping, type Word } from './word';

export type Structure = {
  /** In "a book which I loved", an "it" of no length stands for the missing object. */
  words: Word[];
  /** The conjunction that opens it, or ''. */
  opener: string;
  /** Where its first verb is, or its length if it has none. */
  verbAt: number;
  /** The words of its subject. One that shares the subject of the clause before has that clause's. */
  subject: Word[];
  /** The last word of the clause that it completes, as `think` in "I think I…". */
  governor?: Word;
  isQuestion: boolean;
  /** It is joined to the clause before by "and", and may share its subject. */
  continues?: 'sentence' | 'subject';
};

export type Clause = Structure & Mood;

const isBreak = oneOf('; : ( ) — – - ! ?');
const isJoiner = oneOf('and or plus');
const isOpener = oneOf(
  'but because cause although though if unless whether when whenever while whereas which who until however',
);
const isLooseOpener = oneOf('and or plus so since as that now then once before after given yet');
const isSubjectPronoun = oneOf('i we he she they');
const isWeakPronoun = oneOf('it you there that this');
const isAsking = oneOf('what which how why where who when');
/** What follows these is true even in a question: "did I mention that I…?" */
const isGranting = oneOf('know mention remember given considering');
const isThinking = oneOf('think guess suppose reckon');

const isTensed = (word: Word | undefined): boolean => isVerb(word) && !word?.text.endsWith('ing');

/** Whether a noun phrase starts here, and a finite verb follows it. */
function startsWithSubject(words: Word[], at: number): boolean {
  const end = skipping(words, at, (word) => isNoun(word) || /DET|ADJ|NUM/.test(word.tag) || word.text === "'s");
  const verb = words[skipping(words, end, ({ tag }) => tag === 'ADV')];
  return end > at && isTensed(verb) && !/^(?:named|called|based|set|made)$/.test(verb?.text ?? '');
}

function startsClause(words: Word[], at: number, current: Word[]): boolean {
  const [word, previous] = [words[at], words[at - 1]];
  const said = current.filter(
    (one) => !isOpener(one) && !isLooseOpener(one) && one.tag !== 'ADV' && one.tag !== 'PUNCT',
  );
  if (!word || said.length === 0) return false;
  const hasVerb = said.some(isVerb);
  const next = skipping(words, at + 1, ({ tag }) => tag === 'ADV');
  const leads = (place: number): boolean =>
    isSubjectPronoun(words[place]) ||
    (isWeakPronoun(words[place]) && isTensed(words[skipping(words, place + 1, ({ tag }) => tag === 'ADV')]));
  const runsOn =
    hasVerb &&
    words.at(-1)?.text === '?' &&
    said.some(isSelf) &&
    /^(?:what|how|any)$/.test(word.text) &&
    isNoun(previous);
  if (isOpener(word) || runsOn) return true;
  if (word.text === ',' || isLooseOpener(word)) {
    if (!hasVerb && word.text === ',') return !isMine(said[0]) || leads(next);
    if (!hasVerb && isJoiner(word)) return false;
    const sharesSubject = (word.text === ',' || isJoiner(word) || word.text === 'so') && isTensed(words[next]);
    const asks = isAsking(words[next]) || /^(?:any|please)$/.test(words[at + 1]?.text ?? '');
    const isContrast = word.text === ',' && /^(?:not|no)$/.test(words[at + 1]?.text ?? '');
    return (
      leads(next) ||
      asks ||
      isContrast ||
      (hasVerb && word.text !== 'as' && (sharesSubject || startsWithSubject(words, next)))
    );
  }
  if (isJoiner(previous) && !hasVerb) return false;
  const isInverted = previous?.tag === 'AUX' && !said.slice(0, -1).some((one) => isVerb(one) || isSubjectPronoun(one));
  if (leads(at)) return !isInverted && !said.every(isAsking) && previous?.text !== 'where';
  const isSubject = word.tag === 'DET' || (word.tag === 'PROPN' && isThinking(previous));
  return hasVerb && !isInverted && isSubject && previous?.tag === 'VERB' && startsWithSubject(words, at);
}

function cut(words: Word[]): Word[][] {
  const runs: Word[][] = [[]];
  for (const [at, word] of words.entries()) {
    const current = runs.at(-1) as Word[];
    const isLabel = word.text === ':' && current.length <= 4 && !current.some(isVerb) && !words.slice(at).some(isVerb);
    if (isLabel) current.push({ ...word, text: 'is', lemma: 'be', tag: 'AUX' });
    else if (isBreak(word) || startsClause(words, at, current)) runs.push([word]);
    else current.push(word);
  }
  return runs;
}

/** The punctuation and conjunctions before a clause's own words. */
function leadOf(run: Word[]): Word[] {
  const isLead = (word: Word): boolean =>
    word.tag === 'PUNCT' ||
    isOpener(word) ||
    isJoiner(word) ||
    /^(?:so|since|then|yet)$/.test(word.text) ||
    (word.text === 'that' && !isTensed(run[skipping(run, run.indexOf(word) + 1, ({ tag }) => tag === 'ADV')]));
  return run.slice(0, skipping(run, 0, isLead));
}

function asks(words: Word[], verbAt: number, opener: string, endsAsking: boolean): boolean {
  const first = words.find(({ tag }) => tag !== 'ADV' && tag !== 'INTJ');
  const follower = words[verbAt + 1];
  if (first?.text === 'am') return isSelf(follower);
  const isInverted =
    first?.tag === 'AUX' && /PRON|DET|PROPN/.test(follower?.tag ?? '') && !/^(?:been|being|was)$/.test(first.text);
  if (isInverted && (endsAsking || isSubjectPronoun(follower) || isWeakPronoun(follower))) return true;
  const opensAsking = isAsking(words[0]) || /^(?:which|who|when)$/.test(opener);
  return endsAsking && opensAsking && !words.slice(0, verbAt).some(isSubjectPronoun);
}

/** The other person whom "who" stands for, as in "a friend who lives in Oslo". */
function antecedentIn(words: Word[]): Word[] | undefined {
  const phrase = words.slice(words.findLastIndex((word) => !isNoun(word) && !/DET|ADJ|NUM|PUNCT/.test(word.tag)) + 1);
  const isOneself = /^(?:am|as|being)$/.test(words.at(-phrase.length - 1)?.text ?? '');
  const isSomeone = phrase.some((word) => isRelative(word) || isAcquaintance(word) || isAnimal(word));
  return isSomeone && !isOneself ? phrase : undefined;
}

function structureOf(run: Word[], before: Clause | undefined, endsAsking: boolean): Structure | undefined {
  const lead = leadOf(run);
  const words = run.slice(lead.length);
  const last = words.at(-1);
  if (!last) return undefined;
  const opener = lead.findLast(({ tag }) => tag !== 'PUNCT')?.text ?? '';
  const verbAt = skipping(words, 0, (word) => !isVerb(word));
  const own = words
    .slice(0, verbAt)
    .filter(({ tag, text }) => !/ADV|INTJ|PUNCT/.test(tag) && !/^(?:as|once|before|after)$/.test(text));
  const governor = lead.every(({ text }) => text === 'that')
    ? before?.words.findLast(({ tag }) => tag !== 'PRON')
    : undefined;
  const isAsked = governor !== undefined && before?.isQuestion === true && !isGranting(governor);
  const isQuestion = asks(words, verbAt, opener, endsAsking);
  const isJoined = lead.some(isJoiner);
  const follows = isJoined || opener === 'but' || (opener === '' && lead[0]?.text === ',');
  const shares = follows && own.length === 0 && verbAt < words.length && !isQuestion;
  const antecedent = opener === 'who' && own.length === 0 && before ? antecedentIn(before.words) : undefined;
  const hasGap = (opener === 'which' || isNoun(governor)) && own.some(isSelf) && last.tag === 'VERB';
  const gap: Word = { text: 'it', lemma: 'it', tag: 'PRON', start: last.end, end: last.end, capital: false };
  return {
    words: hasGap ? [...words, gap] : words,
    opener,
    verbAt,
    subject: shares && before ? before.subject : (antecedent ?? own),
    governor,
    isQuestion: isQuestion || isAsked,
    continues: isJoined ? (shares ? 'subject' : 'sentence') : undefined,
  };
}

/** Splits a sentence where a new subject or verb begins, and works out the mood of each part. */
export function clausesOf(words: Word[]): Clause[] {
  const endsAsking = words.at(-1)?.text === '?';
  const clauses: Clause[] = [];
  for (const run of cut(words)) {
    const structure = structureOf(run, clauses.at(-1), endsAsking);
    if (structure) clauses.push({ ...structure, ...moodOf(structure, clauses.at(-1)) });
  }
  const [only] = clauses;
  if (only && endsAsking && clauses.length === 1) only.isQuestion = true;
  return clauses;
}
