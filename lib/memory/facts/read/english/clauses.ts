import { isNoun, isVerb, oneOf, type Word } from './words';

export type Clause = {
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
  /** A condition, a wish, or what someone else said. */
  isUnreal: boolean;
  isNegated: boolean;
  /** It tells how things used to be. */
  isFormer: boolean;
  isHedged: boolean;
};

const isBreak = oneOf('; : ( ) — – - ! ?');
const isJoiner = oneOf('and or plus');
const isOpener = oneOf(
  'but because cause although though if unless whether when whenever while whereas which who until however',
);
const isLooseOpener = oneOf('and or plus so since as that now then once before after given yet');
const isSubjectPronoun = oneOf('i we he she they');
const isWeakPronoun = oneOf('it you there that this');
const isAsking = oneOf('what which how why where who when');
const isCondition = oneOf('if unless whether until');
const isSupposing = oneOf('wish ensure imagine suppose pretend assume hope dream dreamt doubt lie joke');
const isReporting = oneOf('say think claim believe write tell reckon insist ask');
const isNegation = oneOf('not never no hardly barely neither nor');
const isHedge = oneOf('maybe perhaps might may probably possibly');
const isCarer = oneOf('doctor gp dentist therapist vet test specialist doc');
export const isSelf = oneOf('i we');
export const isMine = oneOf('my our');

const isTensed = (word: Word | undefined): boolean => isVerb(word) && !word?.text.endsWith('ing');

function skipping(words: Word[], from: number, skips: (word: Word) => boolean): number {
  let at = from;
  while (words[at] && skips(words[at] as Word)) at++;
  return at;
}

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
  if (isOpener(word)) return true;
  if (word.text === ',' || isLooseOpener(word)) {
    if (!hasVerb && word.text === ',') return !isMine(said[0]) || leads(next);
    if (!hasVerb && isJoiner(word)) return false;
    const sharesSubject = (word.text === ',' || isJoiner(word) || word.text === 'so') && isTensed(words[next]);
    const asks = isAsking(words[next]) || /^(?:any|please)$/.test(words[at + 1]?.text ?? '');
    const isContrast = word.text === ',' && /^(?:not|no)$/.test(words[at + 1]?.text ?? '');
    return leads(next) || asks || isContrast || (hasVerb && (sharesSubject || startsWithSubject(words, next)));
  }
  if (isJoiner(previous) && !hasVerb) return false;
  const isInverted = previous?.tag === 'AUX' && !said.slice(0, -1).some((one) => isVerb(one) || isSubjectPronoun(one));
  if (leads(at)) return !isInverted && !said.every(isAsking) && previous?.text !== 'where';
  return hasVerb && !isInverted && word.tag === 'DET' && previous?.tag === 'VERB' && startsWithSubject(words, at);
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

function describe(run: Word[], before: Clause | undefined, endsAsking: boolean): Clause | undefined {
  const isLead = (word: Word): boolean =>
    word.tag === 'PUNCT' ||
    isOpener(word) ||
    isJoiner(word) ||
    /^(?:so|since|then|yet)$/.test(word.text) ||
    (word.text === 'that' && !isTensed(run[skipping(run, run.indexOf(word) + 1, ({ tag }) => tag === 'ADV')]));
  const lead = run.slice(0, skipping(run, 0, isLead));
  const words = run.slice(lead.length);
  if (words.length === 0) return undefined;
  const opener = lead.findLast(({ tag }) => tag !== 'PUNCT')?.text ?? '';
  const verbAt = skipping(words, 0, (word) => !isVerb(word));
  const own = words
    .slice(0, verbAt)
    .filter(({ tag, text }) => !/ADV|INTJ|PUNCT/.test(tag) && !/^(?:as|once|before|after)$/.test(text));
  const first = words.find(({ tag }) => tag !== 'ADV' && tag !== 'INTJ');
  const isInverted =
    first?.tag === 'AUX' &&
    /PRON|DET|PROPN/.test(words[verbAt + 1]?.tag ?? '') &&
    !/^(?:am|been|being|was)$/.test(first.text);
  const asks = isAsking(words[0]) || /^(?:which|who|when)$/.test(opener);
  const hasPronoun = own.some(isSubjectPronoun);
  const isQuestion =
    (isInverted && (endsAsking || isSubjectPronoun(words[verbAt + 1]) || isWeakPronoun(words[verbAt + 1]))) ||
    (asks && !hasPronoun && endsAsking) ||
    (first?.text === 'am' && isSelf(words[verbAt + 1]));
  const shares =
    own.length === 0 &&
    verbAt < words.length &&
    !isQuestion &&
    (lead.some(isJoiner) || opener === 'but' || (opener === '' && lead[0]?.text === ','));
  const governor = lead.every(({ text }) => text === 'that')
    ? before?.words.findLast(({ tag }) => tag !== 'PRON')
    : undefined;
  const source = governor && before;
  const isHearsay =
    source &&
    (isReporting(governor) || governor.text === 'true') &&
    (source.isNegated ||
      governor.text === 'thought' ||
      (isReporting(governor) && !source.subject.some((word) => isSelf(word) || isCarer(word))));
  const continues = before && lead.some(isJoiner) ? before : undefined;
  const text = words.map((word) => word.text).join(' ');
  const verbs = words.slice(0, Math.max(verbAt + 1, skipping(words, verbAt, (word) => word.tag !== 'VERB') + 2));
  const last = words.at(-1) as Word;
  const hasGap = (opener === 'which' || isNoun(governor)) && own.some(isSelf) && last.tag === 'VERB';
  const gap: Word = { text: 'it', lemma: 'it', tag: 'PRON', start: last.end, end: last.end, capital: false };
  return {
    words: hasGap ? [...words, gap] : words,
    opener,
    verbAt,
    subject: shares && before ? before.subject : own,
    governor,
    isQuestion:
      isQuestion ||
      (source?.isQuestion === true && !/^(?:know|mention|remember|given|considering)$/.test(governor?.text ?? '')),
    isUnreal:
      lead.some(isCondition) ||
      /\b(?:was|were) (?:going|planning|about|supposed) to\b|\b(?:almost|nearly) \w+(?:ed|ought|ook|ot)\b|\b(?:would|could|should) (?:not )?have\b/.test(
        text,
      ) ||
      Boolean(isHearsay || isSupposing(governor) || source?.isUnreal || continues?.isUnreal),
    isNegated: verbs.some(isNegation) && !/\bcan (?:\w+ )?not\b|\bnot (?:only|just)\b/.test(text),
    isFormer:
      /(?<!\b(?:am|is|are|get|got|getting|be|been|not) (?:\w+ly |so |very )?)\bused to\b|\b(?:formerly|previously)\b/.test(
        text,
      ) ||
      source?.isFormer === true ||
      (shares && continues?.isFormer === true && !/\bnow\b/.test(text)) ||
      (opener === 'when' && /^(?:was|were|lived|worked|had)$/.test(words[verbAt]?.text ?? '')),
    isHedged:
      words.some(isHedge) ||
      /^(?:suspect|guess|wonder)$/.test(governor?.lemma ?? '') ||
      /\b(?:thinking (?:about|of)|considering) \w+ing\b/.test(text),
  };
}

/** Splits a sentence where a new subject or verb begins, and works out the mood of each part. */
export function clausesOf(words: Word[]): Clause[] {
  const endsAsking = words.at(-1)?.text === '?';
  const clauses: Clause[] = [];
  for (const run of cut(words)) {
    const clause = describe(run, clauses.at(-1), endsAsking);
    if (clause) clauses.push(clause);
  }
  const [only] = clauses;
  if (only && endsAsking && clauses.length === 1) only.isQuestion = true;
  return clauses;
}
