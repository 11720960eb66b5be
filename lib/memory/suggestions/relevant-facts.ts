import { type Fact, self } from '../../core/fact';
import { spelledOut } from '../../core/fact-labels';
import { meaningOf } from '../../core/fact-meaning/meaning';
import { factItem } from '../../core/item';
import { type DraftQuestion, draftQuestions, type Slot, slotNames, slots } from '../../core/slots';
import { termsOf } from '../../core/text/terms';
import { marginOf, type SuggestionCandidate, type SuggestionSearch } from './candidate';
import { goalNames, goals } from './gate/goals';
import { aboutMe, byMentions, introductionFacts } from './introduction';
import { likelyGoal } from './purpose';

const most = { ofSlot: 3, allergies: 8, ofPerson: 6, named: 3 };
const namedBar = 0.4;

function slotsAnswering(question: DraftQuestion): Slot[] {
  const placeOf = (slot: Slot): number => slots[slot].asked.inDrafts[question] ?? 0;
  return slotNames.filter((slot) => placeOf(slot) > 0).sort((a, b) => placeOf(a) - placeOf(b));
}

const askedFor = Object.entries(draftQuestions).map(
  ([question, cue]) => [cue, slotsAnswering(question as DraftQuestion)] as const,
);
const together = /\b(?:we|us|our|family)\b|家族|みんな|私たち/i;
const partners = /^(?:wife|husband|partner|girlfriend|boyfriend|son|daughter|child|kid)s?$/i;
/**
 * Whether the fact describes the user, as opposed to a plan or a taste: planning to bake something vegan is not a diet.
 */
const isLasting = ({ slot }: Fact): boolean => slot === 'habit' || !['plans', 'tastes'].includes(slots[slot].group);

/**
 * Facts are suggested by their slot, so they need high confidence or a pin. Allergies are exempt, as missing one costs
 * more.
 */
const isSure = ({ slot, confidence, pinned }: Fact): boolean => confidence >= 0.65 || pinned || slot === 'allergy';

export function factCandidate(fact: Fact, margin: number, standing: number): SuggestionCandidate {
  const traits: SuggestionCandidate['traits'] = [`slot ${fact.slot}`, 'fact', `group ${slots[fact.slot].group}`];
  return { item: factItem(fact), need: 'profile', margin, standing, traits };
}

function inSlots(wanted: Slot[], facts: Fact[]): Fact[] {
  return wanted.flatMap((slot) =>
    facts.filter((fact) => fact.slot === slot).slice(0, slot === 'allergy' ? most.allergies : most.ofSlot),
  );
}

/** All about someone whom the draft names. */
function ofPeople({ query }: SuggestionSearch, facts: Fact[]): Fact[] {
  const personOf = (subject: string): number => meaningOf({ subject, slot: 'trait', value: '' }).subject;
  const named = new Set((query.toLowerCase().match(/\p{L}+/gu) ?? []).map(personOf));
  return facts.filter(({ subject }) => subject !== self && named.has(personOf(subject))).slice(0, most.ofPerson);
}

function forGoals(search: SuggestionSearch, facts: Fact[]): Fact[] {
  const isShared = together.test(search.typed);
  const own = facts.filter(
    ({ subject, slot }) => subject === self || (isShared && partners.test(subject) && slots[slot].group === 'health'),
  );
  return goalNames
    .filter((goal) => search.goals[goal] > likelyGoal)
    .sort((a, b) => search.goals[b] - search.goals[a])
    .flatMap((goal) => {
      const { slots: wanted, limits } = goals[goal];
      const limiting = own.filter((fact) => isLasting(fact) && limits?.test(fact.value));
      const isHealth = ({ slot }: Fact): boolean => slots[slot].group === 'health';
      const others = limiting.filter((fact) => !isHealth(fact)).slice(0, most.ofSlot);
      return [...limiting.filter(isHealth), ...inSlots(wanted, own), ...others];
    });
}

/** The facts that the draft's goal, its question or the people in it call for, and those that share its words. */
export function relevantFacts(search: SuggestionSearch): SuggestionCandidate[] {
  const { mode, typed, query, closeness } = search;
  const facts = search.facts.filter(isSure).sort(byMentions);
  const own = facts.filter(({ subject }) => subject === self);
  const asked = inSlots(
    askedFor.flatMap(([cue, wanted]) => (cue.test(typed) ? wanted : [])),
    own,
  );
  const called = aboutMe.test(typed)
    ? introductionFacts(facts)
    : [...asked, ...(mode === 'advice' ? [...forGoals(search, facts), ...ofPeople(search, facts)] : [])];
  const words = new Set(termsOf(query));
  const named = facts
    .filter(
      (fact) =>
        (mode === 'past' || fact.evidence.length === 0) && termsOf(spelledOut(fact)).some((term) => words.has(term)),
    )
    .map((fact) => ({ fact, close: closeness(spelledOut(fact)) }))
    .sort((a, b) => b.close - a.close)
    .slice(0, most.named);
  const manners = called.length > 0 && mode === 'advice' ? inSlots(['answers'], own) : [];
  return [
    ...[...new Set([...called, ...manners])].map((fact, place) => factCandidate(fact, 1, 1 - place / 10)),
    ...named.map(({ fact, close }) => factCandidate(fact, marginOf(close, namedBar), close)),
  ];
}
