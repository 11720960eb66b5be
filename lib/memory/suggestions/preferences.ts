import { matchOf } from '../../core/card';
import { quoteItem } from '../../core/item';
import { slots } from '../../core/slots';
import type { Source, Turn } from '../../core/source';
import { cardOf } from '../sources/card-of';
import { factCandidate } from './called-facts';
import { type Hunt, marginOf, type SuggestionCandidate } from './candidate';
import { goalNames, goals } from './gate/goals';
import { likelyGoal } from './purpose';
import { restsOn, saysOnly } from './repeats';
import { sentenceOf, vectorOf, type Wish } from './wishes';

const most = { read: 16, offered: 3 };
const weights = { goal: 0.22, firm: 0.15, limit: 0.12 };
const bar = 0.38;
/** One that falls this far behind the best is about something else. */
const reachOfBest = 0.25;

type Weighed = { sourceId: string; similarity?: number; bonus: number };
type Stated = { source: Source; turn: Turn; text: string; score: number };

function weigh(sourceId: string, wish: Wish, hunt: Hunt): Weighed & { wish: Wish } {
  const { vector } = hunt;
  const values = vector && vectorOf(wish, vector.encoder);
  const similarity = values?.reduce((sum, value, at) => sum + value * (vector?.values[at] ?? 0), 0);
  const shared = Math.min(
    1,
    goalNames.reduce((sum, goal) => sum + hunt.goals[goal] * (wish.goals[goal] ?? 0), 0),
  );
  // Where no model reads the two, a shared goal is all that there is to go by.
  const bonus = weights.goal * (values ? 1 : 3) * shared + weights.firm * Number(wish.isFirm);
  return { sourceId, wish, similarity, bonus };
}

function candidatesOf({ source, turn, text, score }: Stated, least: number, hunt: Hunt): SuggestionCandidate[] {
  const margin = marginOf(score, least);
  const facts = hunt.facts.filter((fact) => restsOn(fact, text));
  const isPlain = facts.every(({ slot }) => slots[slot].group === 'health') && saysOnly(text, facts);
  if (isPlain) return facts.map((fact) => factCandidate(fact, margin, score));
  const match = matchOf({ turn, start: 0, text });
  const item = quoteItem(cardOf(source, match), match);
  return [{ item, need: 'profile', margin, standing: 1 + score, traits: ['preference', 'quote'] }];
}

/** One turn is one item, so its best sentence brings the others that score above `least`. */
function byTurn(stated: Stated[], least: number): Stated[] {
  return stated.flatMap((each) => {
    const siblings = stated.filter(({ source, turn }) => source.id === each.source.id && turn.id === each.turn.id);
    const texts = siblings.filter((other) => other === each || other.score > least).map(({ text }) => text);
    texts.sort((a, b) => each.turn.text.indexOf(a) - each.turn.text.indexOf(b));
    return siblings[0] === each ? [{ ...each, text: texts.join('\n') }] : [];
  });
}

/** What the user has said that they like or avoid and that bears on the draft, whether or not it was read as a fact. */
export async function statedPreferences(hunt: Hunt): Promise<SuggestionCandidate[]> {
  const rough = ({ similarity = 0, bonus }: Weighed): number => similarity + bonus;
  const near = hunt.wishes
    .flatMap(([sourceId, wishes]) => wishes.map((wish) => weigh(sourceId, wish, hunt)))
    .sort((a, b) => rough(b) - rough(a))
    .slice(0, most.read);
  const sources = await hunt.memory.records.read(near.map(({ sourceId }) => sourceId));
  const likely = goalNames.filter((goal) => hunt.goals[goal] > likelyGoal).map((goal) => goals[goal]);
  const called = hunt.facts.filter(
    ({ slot }) => slots[slot].group === 'health' && likely.some((goal) => goal.slots.includes(slot)),
  );
  const stated = near
    .flatMap(({ wish, similarity, bonus }, at): Stated[] => {
      const source = sources[at];
      const sentence = source && sentenceOf(wish, source);
      if (!sentence || !hunt.fresh(sentence.text, source)) return [];
      const isLimit =
        likely.some(({ limits }) => limits?.test(sentence.text)) || called.some((fact) => restsOn(fact, sentence.text));
      return [
        {
          ...sentence,
          source,
          score: hunt.closeness(sentence.text, similarity) + bonus + weights.limit * Number(isLimit),
        },
      ];
    })
    .sort((a, b) => b.score - a.score);
  const least = Math.max(bar, (stated[0]?.score ?? 0) - reachOfBest);
  return byTurn(stated.slice(0, most.offered), least).flatMap((each) => candidatesOf(each, least, hunt));
}
