import { type Assertion, certainEnough, self } from '../../../../core/fact';
import { type Slot, slots } from '../../../../core/slots';
import { type Clause, clausesOf } from './clauses';
import { dueOf } from './due';
import { endedSpan, takingBack } from './endings';
import { isGrounded, isShort } from './grounds';
import { type Classifier, isSingle, type Judged, judge } from './judge';
import { isAcquaintance, isAnimal, isRelative } from './people';
import { slotOfPlace } from './places';
import { type Span, spansOf } from './spans';
import { isMine, isSelf, oneOf, textOf, type Word } from './word';
import { wordsOf } from './words';

/** What "she" and "it" would mean, carried from one sentence of a turn to the next. */
export type Referents = { person?: { subject: string; slot: Slot }; thing?: { value: string; slot?: Slot } };

const isHeOrShe = oneOf('he she');
const isTalk = oneOf('idea thanks answer suggestion approach explanation advice tip chat conversation response');
const isPointing = oneOf('that this those these');
const isKind = oneOf('movie film book novel show band album song game place genre topic subject thing one stuff kind');
/** "I loved that book" still holds, unless one of these places it in the past. */
const isBygone = oneOf('was were once then ago kid child teenager college school young younger');
const isTheirs = oneOf('his her their its');
const isSomeone = (word: Word): boolean => isRelative(word) || isAcquaintance(word) || isAnimal(word);
/** In these slots the value keeps its "not": it is the avoiding that is the fact. */
const alreadyNegative = new Set(['avoids', 'answers']);
const passing = new Set(['home', 'housing', 'trait', 'habit', 'condition', 'diet', 'avoids', 'work']);
const forNow =
  /^(?!.*\b(?:moved|diagnosed|live)\b).*\b(?:today|tonight|this (?:morning|afternoon|evening|week|weekend)|last night|for (?:lunch|dinner))\b/;
const loose = new Set([
  'taste',
  'dislike',
  'goal',
  'possession',
  'tool',
  'trait',
  'housing',
  'answers',
  'pet',
  'work',
  'habit',
  'employer',
  'project',
]);
const longestStatement = 16;
const nearlySure = 0.42;
const sureAmidTalk = 0.65;
const isUntimely = ({ tag, text, lemma }: Word): boolean =>
  /^(?:will|would|should|was|were|need|want)$/.test(text) ||
  (tag === 'VERB' && text !== lemma && !text.endsWith('ing'));
const describing = new Set(['trait', 'taste', 'habit', 'skill', 'language', 'education', 'work']);
const ownSlots = new Set(['relation', 'pet']);

function valueAt(sentence: string, words: Word[], { from, to }: Span): string {
  const all = words.slice(from, to);
  const first = all.findIndex(({ tag, capital, start }) => (tag !== 'DET' && tag !== 'ADV') || (capital && start > 0));
  return sentence
    .slice(all[Math.max(0, first)]?.start, all.at(-1)?.end)
    .replace(/["“”*]|(?<!\S)['‘]|[.,]?['’]$/g, '')
    .replace(/[.,]$/, '');
}

/** Whose clause it is. Undefined for someone who is nobody to the user. */
function ownerOf({ subject }: Clause, found: Judged[], referents: Referents): Referents['person'] | typeof self {
  if (subject.some(isSelf)) return self;
  if (isMine(subject[0])) {
    const named = found.find(({ label, span }) => ownSlots.has(label) && span.from === 0);
    const person = subject.findLast(isSomeone) ?? named?.span.head;
    return person
      ? { subject: person.text, slot: named?.label === 'pet' || isAnimal(person) ? 'pet' : 'relation' }
      : self;
  }
  return subject.some(isHeOrShe) || (isTheirs(subject[0]) && referents.person) ? referents.person : self;
}

function stanceOf(clause: Clause, { label, isOver, span }: Judged): Pick<Assertion, 'stance' | 'negative'> | undefined {
  const isGranted = isMine(clause.words[span.from]) && label !== 'taste' && !isOver;
  if (isGranted && (ownSlots.has(label) || span.to <= clause.verbAt)) return { stance: 'holds' };
  const isNegated = clause.isNegated || clause.words[span.from]?.text === 'no';
  if (label === 'taste' || label === 'dislike') {
    const negative = label === 'dislike' || undefined;
    const isLongAgo = isOver && clause.words.some(isBygone);
    if (clause.isFormer || isLongAgo) return { stance: 'ended', negative: isNegated ? true : negative };
    // "I don't hate it" is no liking, whereas "I don't like it" is a dislike.
    if (isNegated) return negative ? { stance: 'denied', negative } : { stance: 'holds', negative: true };
    return { stance: 'holds', negative };
  }
  if (clause.isFormer) return { stance: 'ended' };
  if (alreadyNegative.has(label)) return { stance: isOver && !isNegated ? 'ended' : 'holds' };
  if (!isNegated) return { stance: isOver ? 'ended' : 'holds' };
  const isChange = clause.words.some(({ text }) => /^(?:anymore|longer|more)$/.test(text));
  if (isChange) return { stance: 'ended' };
  return isOver ? undefined : { stance: 'denied' };
}

/** What is hedged, or said to be so just for now, waits for the user's word. So does a weak guess in a long sentence. */
function confidenceOf(
  { words, isHedged }: Clause,
  { label, isOver, confidence, span }: Judged,
  sentence: string,
): number {
  const isTalkative = sentence.split(/\s+/).length > longestStatement;
  const isWeak = loose.has(label) && !isOver && confidence < sureAmidTalk && isTalkative;
  const isMomentary = passing.has(label) && !isOver && !isMine(words[span.from]) && forNow.test(textOf(words));
  if (isHedged || isMomentary || isWeak) return Number(Math.min(confidence, certainEnough - 0.1).toFixed(2));
  // A short sentence in the present that begins with "I" is said in order to state something.
  const isPlain = isShort(sentence) && isSelf(words[0]) && !words.some(isUntimely) && describing.has(label);
  const isNear = !isTalkative && isSelf(words[0]) && confidence >= nearlySure && !isSingle(label);
  return Number((isPlain || isNear ? Math.max(confidence, certainEnough) : confidence).toFixed(2));
}

function slotOf({ label, span }: Judged, value: string, { words }: Clause): Slot {
  // An errand expires, which a goal never does.
  if (label === 'goal' && /\bplanning (?:to|on)$/.test(textOf(words.slice(0, span.frameEnd)))) return 'plan';
  if (label === 'taste' && /\b(?:mother tongue|(?:native|first) language)$/.test(textOf(words))) return 'language';
  if (label === 'home') return slotOfPlace(value);
  if (/\d ?(?:mg|mcg|iu)\b/i.test(value)) return 'medication';
  if (label === 'maritalStatus' && !/married|single|divorced|engaged|widow|separated|relationship/i.test(value))
    return 'trait';
  return label === 'dislike' ? 'taste' : label;
}

function readClause(sentence: string, at: number, clause: Clause, found: Judged[], referents: Referents): Assertion[] {
  const owner = ownerOf(clause, found, referents);
  if (owner !== self) referents.person = owner;
  return found.flatMap((one): Assertion[] => {
    const { span, label } = one;
    const isTaste = label === 'taste' || label === 'dislike';
    const first = clause.words[span.from];
    const refers = span.kind === 'pronoun' || isTheirs(first) || (isPointing(first) && isKind(span.head));
    const isOwn =
      owner === self ||
      (ownSlots.has(label) && isMine(clause.words[span.from])) ||
      (refers && isTaste && !isHeOrShe(clause.subject[0]));
    const stance = stanceOf(clause, one);
    const value = refers ? referents.thing?.value : valueAt(sentence, clause.words, span);
    if (first?.text === 'your' || (isTaste && isTalk(span.head))) return [];
    if (refers && !isTaste && stance?.stance === 'holds') return [];
    // Far into a sentence, the noun before "it" is seldom the one that is meant, unless it is a name or a fact.
    const isGuessed =
      refers &&
      !isShort(sentence) &&
      !/\p{Lu}/u.test(value ?? '') &&
      (referents.thing?.slot ?? 'relation') === 'relation';
    if (isGuessed && stance?.stance === 'holds' && !stance.negative) return [];
    if (!stance || !value || (!isOwn && !owner)) return [];
    const slot = (refers && !isTaste && referents.thing?.slot) || slotOf(one, value, clause);
    const confidence = confidenceOf(clause, one, sentence);
    const isAsserted = stance.stance === 'holds' && !refers && isOwn;
    if (isAsserted && !isGrounded({ slot, ...stance }, span, clause, sentence)) return [];
    if (!refers && isOwn) referents.thing = { value, slot };
    if (isOwn && ownSlots.has(label))
      referents.person = {
        subject: (clause.words.slice(span.from, span.to).findLast(isSomeone) ?? span.head).text,
        slot,
      };
    if (!isOwn && owner && slot === 'name')
      return [{ subject: self, slot: owner.slot, value: `${owner.subject} ${value}`, ...stance, confidence }];
    const said = { subject: isOwn || !owner ? self : owner.subject, slot, value, ...stance, confidence };
    if (slot === 'age') {
      const years =
        /^(?:\d{1,2}(?=$|.?y)|\d{1,2}.month.*|(?:early |mid.|late )?(?:twen|thir|for|fif|six|seven|eigh|nine)t\S+)/i.exec(
          value,
        )?.[0];
      return years ? [{ ...said, value: years }] : [];
    }
    if (slot === 'answers' && clause.isNegated)
      return [{ ...said, value: /^no /i.test(value) ? value : `not: ${value}` }];
    if (slot === 'answers' && clause.words[span.from]?.text === 'no') return [{ ...said, value: `no ${value}` }];
    if (slot !== 'plan' || stance.stance !== 'holds') return [said];
    const due = dueOf(sentence, at);
    return due ? [{ ...said, due }] : [];
  });
}

/** One sentence seldom gives two employers or two cities, and the later would replace the earlier. */
const isOutranked = (one: Assertion, all: Assertion[]): boolean =>
  slots[one.slot].single === true &&
  one.stance === 'holds' &&
  all.some(
    ({ subject, slot, stance, confidence }) =>
      subject === one.subject && slot === one.slot && stance === 'holds' && confidence > one.confidence + 0.03,
  );

/** What an English sentence, said at `at`, asserts. It updates `referents` for the next. */
export function readEnglish(sentence: string, at: number, referents: Referents, classifier: Classifier): Assertion[] {
  const assertions: Assertion[] = [];
  // "It" seldom reaches further back than the sentence before.
  const inherited = referents.thing;
  let lastMentioned: string | undefined;
  for (const clause of clausesOf(wordsOf(sentence))) {
    const last = clause.words.at(-1);
    if (lastMentioned && last?.start === last?.end) referents.thing = { value: lastMentioned };
    const ended = endedSpan(clause, spansOf(clause));
    // Giving something up ends the having of it, and begins the avoiding.
    const found = judge(clause, classifier).flatMap((one) => {
      if (one.span.from !== ended?.from) return [one];
      return one.label === 'taste' ? [] : [{ ...one, isOver: one.label !== 'avoids' && one.label !== 'dislike' }];
    });
    assertions.push(...readClause(sentence, at, clause, found, referents));
    if (ended) assertions.push(...takingBack(valueAt(sentence, clause.words, ended)));
    const nouns = spansOf(clause).filter(({ kind, head }) => kind === 'noun' && !isKind(head));
    const [noun, name] = [nouns.at(-1), nouns.findLast(({ head }) => head.tag === 'PROPN')];
    if (noun) lastMentioned = valueAt(sentence, clause.words, noun);
    if (name && assertions.length === 0) referents.thing = { value: valueAt(sentence, clause.words, name) };
  }
  if (referents.thing === inherited) referents.thing = undefined;
  return assertions.filter((one) => !isOutranked(one, assertions));
}
