import type { Fact } from '../facts/fact';
import { ownWords } from '../facts/read/own-words';
import { slots } from '../facts/slots';
import { cardOf, matchOf } from '../recall/card';
import { isForeign, languageOf } from '../recall/language';
import { type Read, readPassages } from '../recall/reading';
import { bestByKeywords, findTerm, scoreKeywords } from '../search/keywords';
import { Scope } from '../search/scope';
import { termsOf } from '../search/terms';
import { traits } from '../search/traits';
import { quantise } from '../search/vector-page';
import { bestByVector, directionOf } from '../search/vectors';
import { isQuestion } from '../sentences';
import { factCandidate } from './called-facts';
import { type Candidate, type Hunt, marginOf } from './candidate';
import { similarityOf } from './closeness';
import { directionOfGoal, goalsOf } from './gate/gate';
import { type Goal, goalNames, goals } from './gate/goals';
import { subjectTerms } from './gate/signs';
import { quoteItem } from './item';
import { likelyGoal } from './purpose';
import { saysOnly } from './repeats';

const depth = 32;
const most = { embedded: 6, offered: 3 };
const weights = { goal: 0.22, firm: 0.12, limit: 0.1 };
const bar = 0.4;
/** One that falls this far behind the best is about something else. */
const reachOfBest = 0.2;

const speaksOfSelf = /\b(?:I|my|me|we|our)\b/i;
const firm =
  /\b(?:prefer\w*|dislikes?|hate|detest|despise|loathe|avoid|refuse|avers\w+|allerg\w+|intoleran\w+|afraid|fear|phobia|terrified|strict(?:ly)?|exclusively|prioriti[sz]e|insist|sensitiv\w+|(?:no|zero|little) (?:interest|patience|tolerance)|not (?:a (?:big |huge )?fan|interested|keen|into|comfortable)|uncomfortable|(?:can['’]?t|cannot) (?:stand|bear|eat|have|drink|tolerate|handle|do|afford)|(?:don['’]t|do not|won['’]t|will not) (?:really |ever )?(?!know|think|mind|have to|see|understand|remember|forget)\w+|I(?:['’]m| am| have|['’]ve| will)? (?:only|never|always)|rather than|steer clear|stay away|opposed|makes? me (?:sick|ill|anxious))\b|苦手|嫌い|避け|アレルギー|(?:食べ|飲め|飲み|乗れ)(?:られ)?(?:ません|ない)|しか.{0,12}(?:ません|ない)|だめ|ダメ|無理|怖|こだわ|ようにして/i;
const mild =
  /\bI(?:['’]m| am)? (?:\w+ly )?(?:love|like|enjoy|adore|value|follow|need|require|believe|find|learn|struggle|keep|(?:a (?:big |huge )?fan|passionate|committed))\b(?! (?:the idea|your|that|those|these|how|this|to (?:know|ask)|some|help)\b)|\bmy favou?rite\b|好き|好み|お気に入り/i;

const isTaste = ({ slot }: Fact): boolean =>
  ['tastes', 'health', 'things'].includes(slots[slot].group) || slot === 'trait';

/** Whether the user says in this sentence what they want or will not have. */
export const isFirm = (sentence: string): boolean =>
  firm.test(sentence) && !isQuestion(sentence) && (speaksOfSelf.test(sentence) || isForeign(languageOf(sentence)));

/** The user's own passages that lie near the draft or its goals, by meaning or by words. */
async function ownPassages({ reach, project, vector, query }: Hunt, likely: Goal[]): Promise<Read[]> {
  const { index, graph, kernel, records } = reach;
  const scope = new Scope(index.shelves, graph.narrow({ topic: project }));
  for (const part of scope.parts)
    part.allowed = part.allowed.map(
      (is, local) => is && Number(((part.shelf.segment.traits[local] ?? 0) & traits.self) > 0),
    );
  const byWords = (terms: string[]): number[] => {
    const found = [...new Set(terms)].map((term) => ({ term, weight: 1, postings: findTerm(scope, { term }) }));
    return bestByKeywords(scope, scoreKeywords(scope, found), depth / 2).map(({ passage }) => passage);
  };
  const byMeaning = (values: Float32Array | undefined): number[] => {
    if (!values) return [];
    kernel.aim(directionOf([{ values, scale: 1 }]));
    return bestByVector(scope, kernel, depth).map(({ passage }) => passage);
  };
  const hits = [
    ...byMeaning(vector?.values),
    ...byWords(subjectTerms(query)),
    ...likely.flatMap((goal) => [
      ...byMeaning(vector && directionOfGoal(goal, vector.encoder)),
      ...byWords(termsOf(`${goals[goal].words} prefer avoid dislike hate allergic 苦手 嫌`)),
    ]),
  ];
  return readPassages(
    [...new Set(hits)].map((hit) => ({ ...scope.locate(hit), score: 0, reasons: [] })),
    records,
  );
}

type Stated = { hit: Read; sentence: string; facts: Fact[]; score: number };

function statedIn(hit: Read, { facts, fresh }: Hunt): Omit<Stated, 'score'>[] {
  return ownWords(hit.found.turn.text, false).sentences.flatMap(({ text: sentence, isDoubtful }) => {
    if (isDoubtful || !hit.found.text.includes(sentence)) return [];
    const told = facts.filter(({ evidence }) => evidence.some(({ quote }) => quote === sentence));
    const isStated = isFirm(sentence) || (!isQuestion(sentence) && (mild.test(sentence) || told.some(isTaste)));
    return isStated && fresh(sentence, hit.source) ? [{ hit, sentence, facts: told }] : [];
  });
}

function scoreOf(sentence: string, values: Float32Array | undefined, hunt: Hunt): number {
  const { vector, closeness } = hunt;
  const about = goalsOf(sentence, vector && values && { ...vector, values });
  const shared = Math.min(
    1,
    goalNames.reduce((sum, goal) => sum + hunt.goals[goal] * about[goal], 0),
  );
  const isLimit = goalNames.some((goal) => hunt.goals[goal] > likelyGoal && goals[goal].limits?.test(sentence));
  const similarity = similarityOf(vector?.values, values && quantise(values));
  // Where no model reads the two, a shared goal is all that there is to go by.
  const goalWeight = weights.goal * (similarity === undefined ? 2.5 : 1);
  return (
    closeness(sentence, similarity) +
    goalWeight * shared +
    weights.firm * Number(isFirm(sentence)) +
    weights.limit * Number(isLimit)
  );
}

function candidatesOf({ hit: { source, found }, sentence, facts, score }: Stated, least: number): Candidate[] {
  const margin = marginOf(score, least);
  if (saysOnly(sentence, facts) && facts.some(isTaste))
    return facts.filter(isTaste).map((fact) => factCandidate(fact, margin, score));
  const match = { ...matchOf(found), text: sentence };
  const item = quoteItem(cardOf(source, match), match);
  return [{ item, need: 'profile', margin, standing: 2 + score, traits: ['preference', 'quote'] }];
}

/** What the user has said that they like or avoid, whether or not it was read as a fact. */
export async function statedPreferences(hunt: Hunt): Promise<Candidate[]> {
  const likely = goalNames.filter((goal) => hunt.goals[goal] > likelyGoal).slice(0, 3);
  const best = (a: Stated, b: Stated): number => b.score - a.score;
  const rough = (await ownPassages(hunt, likely))
    .flatMap((hit) => statedIn(hit, hunt))
    .map((stated) => {
      const stored = stated.hit.shelf.vector(stated.hit.local);
      const isRead = hunt.reach.models.multilingual || !isForeign(languageOf(stated.sentence));
      return { ...stated, score: scoreOf(stated.sentence, stored && isRead ? directionOf([stored]) : undefined, hunt) };
    })
    .sort(best)
    .slice(0, most.embedded);
  // A passage's vector says little about one sentence of several.
  const exact: Stated[] = [];
  for (const stated of rough) {
    const own = hunt.vector && stated.sentence !== stated.hit.found.text.trim() && (await hunt.encode(stated.sentence));
    exact.push(own ? { ...stated, score: scoreOf(stated.sentence, own.values, hunt) } : stated);
  }
  exact.sort(best);
  const least = Math.max(bar, (exact[0]?.score ?? 0) - reachOfBest);
  return exact.slice(0, most.offered).flatMap((stated) => candidatesOf(stated, least));
}
