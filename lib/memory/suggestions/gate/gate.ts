import { isSmallTalk } from '../../../core/text/small-talk';
import { termsOf } from '../../../core/text/terms';
import { type Classifier, classifierChances, type EncodedText } from '../../../learning/classifier';
import { type Goal, goalNames, goals } from './goals';
import { subjectSigns, subjectTerms, wordingSigns } from './signs';
import weights from './weights.json';

/**
 * A `trivial` draft steers the chat, a `task` carries all that it needs, and `knowledge` has one answer for everybody.
 * `past` asks for something remembered, and `advice` has an answer that depends on who asks.
 */
export type Intent = 'trivial' | 'task' | 'knowledge' | 'past' | 'advice';

export type Chances<Name extends string> = Record<Name, number>;

const gate: { intent: Classifier; goal: Classifier } = weights;
const namedChance = 0.6;

const goalWords = Object.fromEntries(
  goalNames.map((goal) => [goal, goals[goal].words.split(/\s+/).map(termsOf)]),
) as Record<Goal, string[][]>;

export const likeliest = <Name extends string>(chances: Chances<Name>): Name =>
  (Object.keys(chances) as Name[]).reduce((best, name) => (chances[name] > chances[best] ? name : best));

export const intentsOf = (text: string, vector?: EncodedText): Chances<Intent> =>
  classifierChances(gate.intent, wordingSigns(text), vector) as Chances<Intent>;

function goalsNamedIn(text: string): Goal[] {
  const held = new Set(termsOf(text));
  return goalNames.filter((goal) => goalWords[goal].some((terms) => terms.every((term) => held.has(term))));
}

/** No learning overrides this. */
export function isTrivial(text: string, intents: Chances<Intent>): boolean {
  if (!/\p{L}/u.test(text) || isSmallTalk(text)) return true;
  if (goalsNamedIn(text).length > 0) return intents.trivial > 0.6;
  return likeliest(intents) === 'trivial' || (subjectTerms(text).length < 2 && intents.trivial > 0.2);
}

/** How likely a text is to concern each goal. It may concern several. */
export function goalsOf(text: string, vector?: EncodedText): Chances<Goal> {
  const learned = classifierChances(gate.goal, subjectSigns(text), vector);
  // "Dog food" names food, and is not about it.
  const named = vector && Math.max(...Object.values(learned)) > 0.75 ? namedChance / 2 : namedChance;
  const inText = goalsNamedIn(text);
  const chances = goalNames.map((goal) => [goal, Math.max(learned[goal] ?? 0, inText.includes(goal) ? named : 0)]);
  return Object.fromEntries(chances);
}
