import type { Fact } from '../../core/fact';
import type { EnglishReader } from '../../core/model-calls';
import type { Suggestions, SuggestRequest } from '../../core/suggestions/suggestion';
import { hashOf } from '../../core/text/hash';
import { Scope } from '../index/scope';
import type { SearchableMemory } from '../recall/recall';
import type { Sharing } from '../sharing/sharing';
import type { Derived } from '../sources/derived';
import { chanceOf, type Traits } from './bandit';
import { calledFacts, factCandidate } from './called-facts';
import type { Hunt, Mode, SuggestionCandidate } from './candidate';
import { closenessTo } from './closeness';
import { compose, cut, type JudgedCandidate, lessFacts } from './compose';
import type { Encode } from './encoder';
import { likeliest } from './gate/gate';
import type { Goal } from './gate/goals';
import { subjectTerms } from './gate/signs';
import { introducing } from './introduction';
import type { Learning } from './learning';
import { shareOf } from './pack';
import { statedPreferences } from './preferences';
import { likelyGoal, type Purpose, purposeOf } from './purpose';
import { quotations } from './quotations';
import { reviewPrintOf } from './reviews';
import { Stale } from './stale';
import type { Wish } from './wishes';

type Means = {
  memory: SearchableMemory;
  facts: Fact[];
  sharing: Sharing;
  learning: Learning;
  wishes: Derived<Wish[]>;
  encode: Encode;
  englishReader: EnglishReader;
  /** A new limit for a wait on a model. */
  deadline(): AbortSignal;
};

/** A draft this likely to be about the user is taken to be. */
const personalEnough = 0.45;
const maybePast = 0.12;
const certain = 0.8;
/** The gate is never so sure that feedback could not turn it, nor does feedback admit what is far off the subject. */
const surest = 2;
const mostLift = 1;
const bestWhenAsked = 3;

const logOdds = (chance: number): number => Math.log(chance / (1 - Math.min(chance, 0.999)));

function goalOf({ goals }: Purpose): Goal | undefined {
  return goals[likeliest(goals)] > likelyGoal ? likeliest(goals) : undefined;
}

function situationOf(purpose: Purpose, destination = ''): Traits {
  const [intent, about] = [likeliest(purpose.intents), goalOf(purpose) ?? 'anything'];
  return [`${intent} on ${about}`, `intent ${intent}`, `goal ${about}`, `site ${hashOf(destination)}`];
}

/** A draft that may or may not be about the past is taken to be, if something remembered is close enough to it. */
function modeOf({ intents: { past, advice } }: Purpose, lean: number, asked: boolean): Pick<Hunt, 'mode' | 'doubt'> {
  const chance = chanceOf(Math.min(surest, logOdds(past + advice)) + lean);
  const doubt = asked ? 0 : Math.max(0, 1 - chance / certain);
  if (past > advice && chance > maybePast) return { mode: 'past', doubt };
  return { mode: chance > personalEnough || asked ? 'advice' : 'other', doubt: 0 };
}

function withTraits(candidate: SuggestionCandidate, mode: Mode): SuggestionCandidate {
  const { traits, item } = candidate;
  return { ...candidate, traits: [...traits, `${traits[0]} for ${mode}`, ...(item.text.length > 400 ? ['long'] : [])] };
}

/** Facts, then quotations, each best first by what has been learned too. Who asks gets the nearest misses as well. */
function ranked(
  candidates: SuggestionCandidate[],
  { learning, memory }: Means,
  gateLean: number,
  asked: boolean,
): SuggestionCandidate[] {
  const weighed = candidates.map((candidate) => {
    const lean = learning.lean(candidate.traits, memory.now(), candidate.item.sourceIds);
    const margin = candidate.margin + Math.min(mostLift, lean + gateLean);
    return { ...candidate, margin, standing: candidate.standing + lean };
  });
  const wanted = weighed.filter(({ margin }) => margin > 0);
  const nearest =
    asked && wanted.length === 0 ? weighed.sort((a, b) => b.margin - a.margin).slice(0, bestWhenAsked) : [];
  const isQuote = ({ item }: SuggestionCandidate): number => Number(item.quote !== undefined);
  return [...wanted, ...nearest].sort((a, b) => isQuote(a) - isQuote(b) || b.standing - a.standing);
}

async function candidatesFor(hunt: Hunt, stale: Stale, asked: boolean): Promise<SuggestionCandidate[]> {
  const { mode, facts, memory } = hunt;
  const hasSubject = subjectTerms(hunt.query).length > 0;
  const quoted = hasSubject || mode === 'past' ? await quotations(hunt) : [];
  const isOwn = mode !== 'other' && (hunt.doubt < 0.5 || quoted.some(({ margin }) => margin > 0));
  const found = [
    ...(isOwn ? calledFacts(hunt) : []),
    ...(mode === 'advice' && hasSubject ? await statedPreferences(hunt) : []),
    ...quoted,
  ];
  if (asked && found.length === 0)
    found.push(...introducing(facts).map((fact, place) => factCandidate(fact, 1, -place / 10)));
  const fresh: SuggestionCandidate[] = [];
  for (const candidate of found) {
    const fact = facts.find(({ id }) => id === candidate.item.factId);
    if (!fact || !(await stale.holds(fact, memory.now()))) fresh.push(withTraits(candidate, mode));
  }
  return fresh;
}

/** From a draft to what it could be told. */
export async function suggest(request: SuggestRequest, means: Means): Promise<Suggestions> {
  const { draft, destination, budget, project, asked = false } = request;
  const { memory, sharing, learning, encode } = means;
  const purpose = await purposeOf(draft, encode);
  if (purpose.isTrivial && !asked) return { id: crypto.randomUUID(), needs: [], items: [] };

  const situation = situationOf(purpose, destination);
  const lean = learning.lean(situation, memory.now());
  const { mode, doubt } = modeOf(purpose, lean, asked);
  const chat = draft.chat === undefined ? undefined : await memory.records.idOf(draft.chat);
  const stale = new Stale(draft, chat, means.facts, mode === 'past', means.englishReader);
  const { among } = memory.graph.narrow({ topic: project });
  const facts = means.facts.filter(
    ({ status, evidence }) => status === 'current' && (!among || evidence.some(({ sourceId }) => among.has(sourceId))),
  );
  const wishes = means.wishes.entries().filter(([id]) => id !== chat && (!among || among.has(id)));
  const closeness = closenessTo(purpose.query, new Scope(memory.index.shelves), memory.models.multilingual);
  const fresh: Hunt['fresh'] = (text, source) => stale.fresh(text, source);
  const hunt: Hunt = { ...purpose, mode, doubt, wishes, facts, memory, project, encode, closeness, fresh };

  const found = ranked(await candidatesFor(hunt, stale, asked), means, mode === 'other' ? lean : 0, asked);
  // Each is judged at its longest, so that cutting it later can only make it safer.
  const longest = lessFacts(found, facts).map((each) => cut(each, Math.max(600, shareOf(budget, 0)), purpose.query));
  const verdicts =
    destination === undefined
      ? []
      : await sharing.judge(
          destination,
          longest.map(({ item }) => item),
          means.deadline(),
        );
  const judged = longest.map((each, at): JudgedCandidate => ({ ...each, withheld: verdicts[at] }));
  const chosen = compose(judged, facts, budget, hunt);

  const choices = chosen.map(({ item: { key, sourceIds, text, quote }, traits, ledHere = [] }) => {
    return { key, sourceIds, traits, ledHere, length: text.length, print: quote && reviewPrintOf(quote.match.text) };
  });
  const occasion = { draft: reviewPrintOf(draft.text), goal: goalOf(purpose), at: memory.now() };
  return {
    id: learning.offered({ situation, choices, chat, occasion }),
    needs: [...new Set(chosen.map(({ need }) => need))],
    items: chosen.map(({ item, withheld }) => ({ ...item, withheld })),
  };
}
