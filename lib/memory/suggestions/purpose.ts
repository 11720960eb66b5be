import type { Draft } from '../../core/suggestions/suggestion';
import { withoutBlocks } from '../../core/suggestions/without-blocks';
import { isSmallTalk } from '../../core/text/small-talk';
import type { EncodedText } from '../../learning/classifier';
import { longestQuery } from '../recall/parse-query';
import { contentTokensOf } from '../sources/summaries/key-terms';
import type { Encode } from './cached-encoder';
import { goalAtStake } from './gate/at-stake';
import { type Chances, goalsOf, type Intent, intentsOf, isTrivial, likeliest } from './gate/gate';
import { type Goal, goalNames } from './gate/goals';
import { subjectTerms } from './gate/signs';

/** What a draft asks for. */
export type DraftPurpose = {
  /** The draft's own words. */
  typed: string;
  /** The same, with the subject of the chat where the draft does not name its own. */
  query: string;
  vector?: EncodedText;
  intents: Chances<Intent>;
  isTrivial: boolean;
  goals: Chances<Goal>;
};

const turnsRead = 16;
export const likelyGoal = 0.35;
const threadWords = 6;
const forAdvice: Chances<Intent> = { trivial: 0, task: 0, knowledge: 0.3, past: 0, advice: 0.7 };
/** Each turn's weight, relative to the turn after it. */
const fading = 0.8;
const pointsBack =
  /\b(?:then|there|that|those|them|it|one|ones|else|instead|other|another|again)\b|^(?:and|so|what about|how about)\b|じゃあ|では|それ|そこ|その|他に/i;

/** The text or, if it is long, its start and end, where a request usually stands. */
function startAndEnd(text: string): string {
  const half = longestQuery / 2 - 1;
  return (text.length > longestQuery ? `${text.slice(0, half)}\n${text.slice(-half)}` : text).toWellFormed().trim();
}

/** The words that the latest turns dwell on, the user's above the assistant's. */
function subjectOf(turns: Draft['turns']): string {
  const words = new Map<string, { word: string; weight: number }>();
  for (const [age, { author, text }] of turns.toReversed().entries()) {
    const terms = subjectTerms(text);
    const spelled = new Map(contentTokensOf(text).map(({ term, word }) => [term, word]));
    const weight = (fading ** age * (author === 'self' ? 2 : 1)) / Math.sqrt(terms.length + 2);
    for (const term of terms)
      words.set(term, { word: spelled.get(term) ?? term, weight: weight + (words.get(term)?.weight ?? 0) });
  }
  const heaviest = [...words.values()].sort((a, b) => b.weight - a.weight).slice(0, threadWords);
  return heaviest.map(({ word }) => word).join(' ');
}

/** The goals of the latest of the user’s turns that has any. */
function goalsIn(turns: Draft['turns']): Chances<Goal>[] {
  const own = turns.filter(({ author }) => author === 'self').map(({ text }) => goalsOf(text));
  return own.filter((each) => each[likeliest(each)] > likelyGoal).slice(-1);
}

function gated(typed: string, vector?: EncodedText): Pick<DraftPurpose, 'intents' | 'goals' | 'isTrivial'> {
  const [intents, goals] = [intentsOf(typed, vector), goalsOf(typed, vector)];
  const goal = goalAtStake(typed, intents, goals);
  if (!goal) return { intents, goals, isTrivial: isTrivial(typed, intents) };
  return { intents: forAdvice, goals: { ...goals, [goal]: 1 }, isTrivial: false };
}

export async function purposeOf(draft: Draft, encode: Encode): Promise<DraftPurpose> {
  const typed = startAndEnd(withoutBlocks(draft.text));
  const vector = typed ? await encode(typed) : undefined;
  const own = { typed, query: typed, vector, ...gated(typed, vector) };
  const turns = draft.turns
    .slice(-turnsRead)
    .map(({ author, text }) => ({ author, text: startAndEnd(withoutBlocks(text)) }))
    .filter(({ text }) => text && !isSmallTalk(text));
  const named = subjectTerms(typed).length;
  const hasGoal = named > 0 && own.goals[likeliest(own.goals)] > 0.55;
  const leans = own.isTrivial || named < (hasGoal ? 0 : 2) + (pointsBack.test(typed) ? 3 : 0);
  const subject = leans ? subjectOf(turns) : '';
  if (!subject) return own;

  const query = `${subject} ${typed}`.trim();
  const joint = await encode(query);
  const sources = [goalsOf(query, joint), ...(hasGoal ? [own.goals] : goalsIn(turns))];
  const goals = goalNames.map((goal) => [goal, Math.max(...sources.map((each) => each[goal]))]);
  return { ...own, query, vector: joint, goals: Object.fromEntries(goals) };
}
