import type { Fact } from '../../core/fact';
import type { EnglishReader } from '../../core/model-calls';
import type { Suggestions, SuggestRequest } from '../../core/suggestions/suggestion';
import { hashOf } from '../../core/text/hash';
import { SearchScope } from '../index/scope';
import type { SearchableMemory } from '../recall/recall';
import type { Sharing } from '../sharing/sharing';
import type { DerivedValues } from '../sources/derived-values';
import { type ChoiceTraits, chanceOf } from './bandit';
import type { Encode } from './cached-encoder';
import type { SuggestionCandidate, SuggestionMode, SuggestionSearch } from './candidate';
import { closenessTo } from './closeness';
import { compose, type JudgedCandidate, shortenQuotation, withoutSentencesToldAsFacts } from './compose';
import { likeliest } from './gate/gate';
import type { Goal } from './gate/goals';
import { subjectTerms } from './gate/signs';
import { introductionFacts } from './introduction';
import type { SuggestionLearning } from './learning';
import { shareOf } from './pack';
import { preferenceCandidates } from './preference-candidates';
import { type DraftPurpose, likelyGoal, purposeOf } from './purpose';
import { quotationCandidates } from './quotations';
import { factCandidate, relevantFacts } from './relevant-facts';
import { reviewPrintOf } from './reviews';
import { StaleFilter } from './stale-filter';
import type { StatedPreference } from './stated-preferences';

type SuggestParts = {
  memory: SearchableMemory;
  facts: Fact[];
  sharing: Sharing;
  learning: SuggestionLearning;
  statedPreferences: DerivedValues<StatedPreference[]>;
  encode: Encode;
  englishReader: EnglishReader;
  /** Starts a new timeout for one wait on a model. */
  deadline(): AbortSignal;
};

/** Above this probability, a draft is treated as being about the user. */
const personalEnough = 0.45;
const maybePast = 0.12;
const certain = 0.8;
/**
 * Caps on log-odds, so that feedback can always overrule the gate, but cannot lift an unrelated item over the
 * threshold.
 */
const maxGateLogOdds = 2;
const maxFeedbackLift = 1;
const bestWhenAsked = 3;

const logOdds = (chance: number): number => Math.log(chance / (1 - Math.min(chance, 0.999)));

function goalOf({ goals }: DraftPurpose): Goal | undefined {
  return goals[likeliest(goals)] > likelyGoal ? likeliest(goals) : undefined;
}

function situationOf(purpose: DraftPurpose, destination = ''): ChoiceTraits {
  const [intent, about] = [likeliest(purpose.intents), goalOf(purpose) ?? 'anything'];
  return [`${intent} on ${about}`, `intent ${intent}`, `goal ${about}`, `site ${hashOf(destination)}`];
}

/** A draft that may or may not be about the past is taken to be, if something remembered is close enough to it. */
function modeOf(
  { intents: { past, advice } }: DraftPurpose,
  lean: number,
  asked: boolean,
): Pick<SuggestionSearch, 'mode' | 'doubt'> {
  const chance = chanceOf(Math.min(maxGateLogOdds, logOdds(past + advice)) + lean);
  const doubt = asked ? 0 : Math.max(0, 1 - chance / certain);
  if (past > advice && chance > maybePast) return { mode: 'past', doubt };
  return { mode: chance > personalEnough || asked ? 'advice' : 'other', doubt: 0 };
}

function withTraits(candidate: SuggestionCandidate, mode: SuggestionMode): SuggestionCandidate {
  const { traits, item } = candidate;
  return { ...candidate, traits: [...traits, `${traits[0]} for ${mode}`, ...(item.text.length > 400 ? ['long'] : [])] };
}

/**
 * The candidates that pass the threshold once feedback is applied: facts, then quotations, each best first. If none
 * passes and the user asked for suggestions, the nearest few are returned.
 */
function ranked(
  candidates: SuggestionCandidate[],
  { learning, memory }: SuggestParts,
  gateLean: number,
  asked: boolean,
): SuggestionCandidate[] {
  const weighed = candidates.map((candidate) => {
    const lean = learning.lean(candidate.traits, memory.now(), candidate.item.sourceIds);
    const margin = candidate.margin + Math.min(maxFeedbackLift, lean + gateLean);
    return { ...candidate, margin, standing: candidate.standing + lean };
  });
  const wanted = weighed.filter(({ margin }) => margin > 0);
  const nearest =
    asked && wanted.length === 0 ? weighed.sort((a, b) => b.margin - a.margin).slice(0, bestWhenAsked) : [];
  const isQuote = ({ item }: SuggestionCandidate): number => Number(item.quote !== undefined);
  return [...wanted, ...nearest].sort((a, b) => isQuote(a) - isQuote(b) || b.standing - a.standing);
}

async function candidatesFor(
  search: SuggestionSearch,
  stale: StaleFilter,
  asked: boolean,
): Promise<SuggestionCandidate[]> {
  const { mode, facts, memory } = search;
  const hasSubject = subjectTerms(search.query).length > 0;
  const quoted = hasSubject || mode === 'past' ? await quotationCandidates(search) : [];
  const isOwn = mode !== 'other' && (search.doubt < 0.5 || quoted.some(({ margin }) => margin > 0));
  const found = [
    ...(isOwn ? relevantFacts(search) : []),
    ...(mode === 'advice' && hasSubject ? await preferenceCandidates(search) : []),
    ...quoted,
  ];
  if (asked && found.length === 0)
    found.push(...introductionFacts(facts).map((fact, place) => factCandidate(fact, 1, -place / 10)));
  const fresh: SuggestionCandidate[] = [];
  for (const candidate of found) {
    const fact = facts.find(({ id }) => id === candidate.item.factId);
    if (!fact || !(await stale.holds(fact, memory.now()))) fresh.push(withTraits(candidate, mode));
  }
  return fresh;
}

/** Finds, ranks and checks the suggestions for a draft, within its budget. */
export async function suggest(request: SuggestRequest, parts: SuggestParts): Promise<Suggestions> {
  const { draft, destination, budget, project, asked = false } = request;
  const { memory, sharing, learning, encode } = parts;
  const purpose = await purposeOf(draft, encode);
  if (purpose.isTrivial && !asked) return { id: crypto.randomUUID(), needs: [], items: [] };

  const situation = situationOf(purpose, destination);
  const lean = learning.lean(situation, memory.now());
  const { mode, doubt } = modeOf(purpose, lean, asked);
  const chat = draft.chat === undefined ? undefined : await memory.records.idOf(draft.chat);
  const stale = new StaleFilter(draft, chat, parts.facts, mode === 'past', parts.englishReader);
  const { among } = memory.graph.narrow({ topic: project });
  const facts = parts.facts.filter(
    ({ status, evidence }) => status === 'current' && (!among || evidence.some(({ sourceId }) => among.has(sourceId))),
  );
  const statedPreferences = parts.statedPreferences
    .entries()
    .filter(([id]) => id !== chat && (!among || among.has(id)));
  const closeness = closenessTo(
    purpose.query,
    new SearchScope(memory.index.loadedSegments),
    memory.models.multilingual,
  );
  const fresh: SuggestionSearch['fresh'] = (text, source) => stale.fresh(text, source);
  const search: SuggestionSearch = {
    ...purpose,
    mode,
    doubt,
    statedPreferences,
    facts,
    memory,
    project,
    encode,
    closeness,
    fresh,
  };

  const found = ranked(await candidatesFor(search, stale, asked), parts, mode === 'other' ? lean : 0, asked);
  // Sharing rules are checked on each item's longest form, so that cutting it later cannot add anything forbidden.
  const longest = withoutSentencesToldAsFacts(found, facts).map((each) =>
    shortenQuotation(each, Math.max(600, shareOf(budget, 0)), purpose.query),
  );
  const verdicts =
    destination === undefined
      ? []
      : await sharing.judge(
          destination,
          longest.map(({ item }) => item),
          parts.deadline(),
        );
  const judged = longest.map((each, at): JudgedCandidate => ({ ...each, withheld: verdicts[at] }));
  const chosen = compose(judged, facts, budget, search);

  const choices = chosen.map(({ item: { key, sourceIds, text, quote }, traits, ledHere = [] }) => {
    return { key, sourceIds, traits, ledHere, length: text.length, print: quote && reviewPrintOf(quote.match.text) };
  });
  const occasion = { draft: reviewPrintOf(draft.text), goal: goalOf(purpose), at: memory.now() };
  return {
    id: learning.noteShown({ situation, choices, chat, occasion }),
    needs: [...new Set(chosen.map(({ need }) => need))],
    items: chosen.map(({ item, withheld }) => ({ ...item, withheld })),
  };
}
