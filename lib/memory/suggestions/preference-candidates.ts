import { matchOf } from '../../core/card';
import { quoteItem } from '../../core/item';
import { slots } from '../../core/slots';
import type { Source, Turn } from '../../core/source';
import { cardOf } from '../sources/card-of';
import { marginOf, type SuggestionCandidate, type SuggestionSearch } from './candidate';
import { goalNames, goals } from './gate/goals';
import { likelyGoal } from './purpose';
import { factCandidate } from './relevant-facts';
import { isEvidenceFor, saysOnly } from './repeats';
import { type StatedPreference, sentenceOf, vectorOf } from './stated-preferences';

const most = { read: 16, offered: 3 };
const weights = { goal: 0.22, firm: 0.15, limit: 0.12 };
const bar = 0.38;
/** A preference that scores this far below the best is not suggested. */
const maxGapToBest = 0.25;

type Weighed = { sourceId: string; similarity?: number; bonus: number };
type Stated = { source: Source; turn: Turn; text: string; score: number };

function scorePreference(
  sourceId: string,
  preference: StatedPreference,
  search: SuggestionSearch,
): Weighed & { preference: StatedPreference } {
  const { vector } = search;
  const values = vector && vectorOf(preference, vector.encoder);
  const similarity = values?.reduce((sum, value, at) => sum + value * (vector?.values[at] ?? 0), 0);
  const shared = Math.min(
    1,
    goalNames.reduce((sum, goal) => sum + search.goals[goal] * (preference.goals[goal] ?? 0), 0),
  );
  // Without vectors for both, a shared goal is the only signal, so it weighs more.
  const bonus = weights.goal * (values ? 1 : 3) * shared + weights.firm * Number(preference.isFirm);
  return { sourceId, preference, similarity, bonus };
}

function candidatesOf(
  { source, turn, text, score }: Stated,
  least: number,
  search: SuggestionSearch,
): SuggestionCandidate[] {
  const margin = marginOf(score, least);
  const facts = search.facts.filter((fact) => isEvidenceFor(fact, text));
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
export async function preferenceCandidates(search: SuggestionSearch): Promise<SuggestionCandidate[]> {
  const rough = ({ similarity = 0, bonus }: Weighed): number => similarity + bonus;
  const near = search.statedPreferences
    .flatMap(([sourceId, statedPreferences]) =>
      statedPreferences.map((preference) => scorePreference(sourceId, preference, search)),
    )
    .sort((a, b) => rough(b) - rough(a))
    .slice(0, most.read);
  const sources = await search.memory.records.read(near.map(({ sourceId }) => sourceId));
  const likely = goalNames.filter((goal) => search.goals[goal] > likelyGoal).map((goal) => goals[goal]);
  const called = search.facts.filter(
    ({ slot }) => slots[slot].group === 'health' && likely.some((goal) => goal.slots.includes(slot)),
  );
  const stated = near
    .flatMap(({ preference, similarity, bonus }, at): Stated[] => {
      const source = sources[at];
      const sentence = source && sentenceOf(preference, source);
      if (!sentence || !search.fresh(sentence.text, source)) return [];
      const isLimit =
        likely.some(({ limits }) => limits?.test(sentence.text)) ||
        called.some((fact) => isEvidenceFor(fact, sentence.text));
      return [
        {
          ...sentence,
          source,
          score: search.closeness(sentence.text, similarity) + bonus + weights.limit * Number(isLimit),
        },
      ];
    })
    .sort((a, b) => b.score - a.score);
  const least = Math.max(bar, (stated[0]?.score ?? 0) - maxGapToBest);
  return byTurn(stated.slice(0, most.offered), least).flatMap((each) => candidatesOf(each, least, search));
}
