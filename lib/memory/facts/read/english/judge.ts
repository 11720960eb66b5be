import { certainEnough } from '../../../../core/fact';
import { type Slot, slots } from '../../../../core/slots';
import type { Labelling, Observation } from '../../../../learning/labeller';
import type { WordVectors } from '../vectors/word-vectors';
import type { Clause } from './clauses';
import { observe } from './observe';
import { depthOf, type Span, spansOf } from './spans';
import { isMine, isSelf, isVerb, oneOf, textOf } from './word';

export type Classifier = { vectorOf: WordVectors; label(observation: Observation): Labelling };

/** `home` is a city, region or country. A label says what the clause would mean if it were not negated. */
export type Label = Slot | 'home' | 'dislike';

/** `isOver` comes from the wording itself, as in "quit" or "sold". */
export type Judged = { span: Span; label: Label; confidence: number; isOver: boolean };

const worthAsking = 0.3;
const isObject = oneOf('me us mine myself');
const isThirdPerson = oneOf('he she his her');
const deepest = 2;

/** "Oslo is home now" needs no "my". */
const isAtHome = ({ words }: Clause): boolean =>
  /^home (?:these days |base )?is |\b(?:is|been|become) (?:now |\w+ly )?home(?: now| these| since| for (?!the|a |an |many)|$)/.test(
    textOf(words),
  );

/** The spans of a clause that could tell of the user or someone of theirs. A question only takes "my…" for granted. */
export function candidatesIn(clause: Clause): Span[] {
  const { words, subject, isQuestion, isUnreal } = clause;
  if (isUnreal) return [];
  const isPersonal =
    [...subject, ...words].some((word) => isSelf(word) || isMine(word) || isObject(word)) || isAtHome(clause);
  if (!isPersonal && subject.length > 0 && words.some(isVerb) && !isThirdPerson(subject[0])) return [];
  const isDescription = !isPersonal && isThirdPerson(subject[0]) && subject.length > 1 && subject[1]?.text !== 'name';
  if (isDescription) return [];
  // In "I'm 38 not 83", the second is what is being corrected.
  const isRuledOut = ({ kind, from }: Span): boolean =>
    kind === 'noun' && words[from - 1]?.text === 'not' && /NOUN|PROPN|NUM/.test(words[from - 2]?.tag ?? '');
  return spansOf(clause).filter(
    (span) =>
      isMine(words[span.from]) ||
      (depthOf(clause, span) <= deepest && !isRuledOut(span) && (!isQuestion || words[span.from - 1]?.text === 'as')),
  );
}

export const isSingle = (label: string): boolean =>
  label === 'home' || (label in slots && slots[label as Slot].single === true);

function judged(span: Span, { chances, mark }: Labelling): Judged {
  const confidence = 1 - (chances.get('none') ?? 0);
  const ranked = [...chances].filter(([label]) => label !== 'none').sort((a, b) => b[1] - a[1]);
  // A guess must not push a true name or city out of its slot.
  const [label] = ranked.find(([name, chance]) => !isSingle(name) || chance >= confidence * certainEnough) ?? ['trait'];
  return { span, label: label as Label, confidence, isOver: mark > 0.5 };
}

const isLight = oneOf('be do have go get take start begin pick quit stop give drop kick pack belong');

const isLiking = oneOf('like love enjoy prefer adore');

/** "Ten cigarettes" is no habit without its verb, and "love" is no part of a taste. */
function fitted(one: Judged, spans: Span[]): Judged {
  const { span, label } = one;
  if (span.kind === 'verb') {
    const object =
      label === 'taste' && isLiking(span.head) ? spans.find(({ from }) => from === span.from + 1) : undefined;
    return object ? { ...one, span: object } : one;
  }
  if (label !== 'habit') return one;
  const action = spans.find(
    ({ kind, from, to, head }) => kind === 'verb' && from < span.from && to >= span.to && !isLight(head),
  );
  return action ? { ...one, span: action } : one;
}

/** Verbs that tell of the conversation or the task in hand, and not of a life. */
const isPassing =
  oneOf(`be have do get go think know guess believe feel see hear mean say tell ask want need hope wish suppose
  imagine wonder agree disagree understand remember forget realize realise notice expect assume doubt bet promise admit thank
  apologize appreciate find try keep seem look come give take put set let make like love hate prefer enjoy use call open click
  type add pass return change select send receive check press choose pick start stop leave require recall suspect reckon swear
  mind care miss worry plan intend tend happen recommend suggest accept refuse insist gather figure owe quit hit cut read lose
  decide struggle end wake bring kind sort last stay rely trust paste copy enter upload download install work live answer bid`);
const isPointing = oneOf('the this that these those it them you your');

/** "I whittle spoons" states a habit by its form alone, whether or not the classifier knows the verb. */
function plainHabit({ words, verbAt, opener, governor, isQuestion }: Clause, spans: Span[]): Judged[] {
  const span = spans.find(({ kind, from }) => kind === 'verb' && from === verbAt);
  const isMain =
    /^(?:|and|but|so|because|since)$/.test(opener) &&
    !isQuestion &&
    !governor &&
    words.slice(0, verbAt).some(({ text }) => text === 'i');
  if (!span || !isMain || span.head.text !== span.head.lemma || /[^e]ed$/.test(span.head.text) || isPassing(span.head))
    return [];
  return isPointing(words[verbAt + 1]) || words[verbAt + 1]?.text === 'to'
    ? []
    : [{ span, label: 'habit', confidence: 0.65, isOver: false }];
}

/** "I don't eat veal" says more than that eating it is no habit. */
function asAvoidance(one: Judged, { isNegated }: Clause, spans: Span[]): Judged {
  const { label, span } = one;
  const isRefusal = isNegated && label === 'habit' && /^(?:eat|drink)$/.test(span.head.lemma);
  const object = isRefusal ? spans.find(({ from }) => from === span.from + 1) : undefined;
  return object ? { ...one, label: 'avoids', span: object } : one;
}

/** The likeliest values of a clause that do not overlap, in their order. */
export function judge(clause: Clause, { vectorOf, label }: Classifier): Judged[] {
  const spans = candidatesIn(clause);
  const likely = spans
    .map((span) => fitted(judged(span, label(observe(clause, span, vectorOf))), spans))
    .map((one) => asAvoidance(one, clause, spans))
    .filter(({ confidence }) => confidence >= worthAsking)
    .sort((a, b) => b.confidence - a.confidence);
  const kept: Judged[] = [];
  for (const one of likely) {
    const rival = kept.find(({ span }) => span.from < one.span.to && one.span.from < span.to);
    if (!rival || (rival.label === 'relation') !== (one.label === 'relation')) kept.push(one);
    // Two readings of the same words share the evidence that they state something.
    else rival.confidence = 1 - (1 - rival.confidence) * (1 - one.confidence);
  }
  const habit = kept.some(({ confidence }) => confidence >= certainEnough) ? [] : plainHabit(clause, spans);
  return habit.length > 0 ? habit : kept.sort((a, b) => a.span.from - b.span.from);
}
