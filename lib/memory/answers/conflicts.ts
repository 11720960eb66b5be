import { type Fact, self } from '../../core/fact';
import { slots } from '../../core/slots';
import { clipped, sentencesOf } from '../../core/text/sentences';
import { diets, foodGroupNames, foodsIn } from '../facts/foods';
import { contentTokensOf } from '../sources/summaries/key-terms';

/** `found` are the reply's conflicting words. With `outdated`, the reply relies on an earlier value of the fact. */
export type Conflict = { fact: Fact; found: string[]; sentence: string; outdated?: boolean };

const wordsShown = 5;
const longestSentence = 300;

const ruledOutBefore =
  /\b(?:no|not|non|without|avoid(?:ing)?|skip|omit|leave out|instead of|rather than|in place of|free (?:of|from)|allerg\w+ to|steer clear of|stay away from|don['’]t|can['’]t|never|ohne|sin)\b(?:(?! but |(?:,| and| then) (?:just |you can |you could )?(?:add|use|serve|try|top|stir|sprinkle) |forget |hesitate )[^.;:!?]){0,45}$/i;
const substituteBefore = /\b(?:vegan|veggie|vegetarian|mock|plant.based|\w+.free|decaf)(?: \w+)? $/i;
const plantBefore = /\b(?:oat|almond|soy|coconut|rice|cashew|peanut|nut|cocoa|corn|chickpea|buckwheat|ginger|root) $/i;
const hasPlantVersion = /^(?:milk|butter|cream|yog|flour|noodle|pasta|beer)/i;
const ruledOutAfter =
  /^(?:.free\b| (?:allerg|substitute|alternative|replace)|抜き|なし|不使用|フリー|アレルギー|[をは](?:使わ|避け|入れな))/i;

function patternOf(word: string): RegExp {
  const literal = word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const isSpaced = /^[\p{sc=Latin}\p{N}]/u.test(word);
  return new RegExp(isSpaced ? `(?<![\\p{L}\\p{N}])${literal}(?:e?s)?(?![\\p{L}\\p{N}])` : literal, 'giu');
}

/** The matches of `pattern` that the sentence recommends, as opposed to warning of them or naming a substitute. */
function recommendedIn(sentence: string, pattern: RegExp): string[] {
  return [...sentence.matchAll(pattern)].flatMap(({ 0: word, index }) => {
    const [before, after] = [sentence.slice(Math.max(0, index - 70), index), sentence.slice(index + word.length)];
    const isStandIn = substituteBefore.test(before) || (plantBefore.test(before) && hasPlantVersion.test(word));
    return isStandIn || ruledOutBefore.test(before) || ruledOutAfter.test(after) ? [] : [word.toLowerCase()];
  });
}

/** "Peanuts" and "eating mushrooms" are looked for as "peanut" and "mushroom". */
function ownWords(value: string): string[] {
  const bare = value.replace(/^(?:no |eating |drinking |allergic to )|(?: allergy|アレルギー)$/gi, '');
  const words = bare.split(/,| and | or |、/).map((word) => word.trim().replace(/(?<=oe|ie)s$|(?<=..[^s])s$/i, ''));
  return words.filter((word) => contentTokensOf(word).length > 0 || /^\p{sc=Han}$/u.test(word));
}

function ruledOutBy({ slot, value, negative }: Fact): string[] {
  const isAvoided = slot === 'allergy' || slot === 'avoids' || (slot === 'taste' && negative === true);
  const byDiet = slot === 'taste' ? [] : diets.flatMap(([name, groups]) => (name.test(value) ? groups : []));
  const namesFood = isAvoided || (slots[slot].group === 'health' && /\bno |free|intoleran|allerg/i.test(value));
  const byName = namesFood ? foodGroupNames.flatMap(([name, group]) => (name.test(value) ? [group] : [])) : [];
  const isDiet = slots[slot].group === 'health' || slot === 'trait';
  return [...(isAvoided ? ownWords(value) : []), ...[...(isDiet ? byDiet : []), ...byName].flatMap(foodsIn)];
}

function conflictOf(fact: Fact, words: string[], sentences: string[]): Conflict[] {
  const patterns = [...new Set(words)].map(patternOf);
  const hits = sentences.map((sentence) => patterns.flatMap((pattern) => recommendedIn(sentence, pattern)));
  const sentence = sentences[hits.findIndex((found) => found.length > 0)];
  if (sentence === undefined) return [];
  return [
    { fact, found: [...new Set(hits.flat())].slice(0, wordsShown), sentence: clipped(sentence, longestSentence) },
  ];
}

/** Where a reply goes against what the user has said of themselves, the most serious first. */
export function conflictsIn(reply: string, facts: Fact[]): Conflict[] {
  const sentences = sentencesOf(reply);
  const own = facts.filter(({ subject }) => subject === self);
  const current = own.filter(({ status }) => status === 'current');
  const seriousness = ({ slot }: Fact): number => slots[slot].seriousness;
  const ruledOut = current
    .toSorted((a, b) => seriousness(b) - seriousness(a))
    .flatMap((fact) => conflictOf(fact, ruledOutBy(fact), sentences));
  const outdated = current
    .filter(
      ({ slot, value }) => slots[slot].single && slot !== 'age' && !reply.toLowerCase().includes(value.toLowerCase()),
    )
    .flatMap((fact) => {
      const earlier = own
        .filter(({ status, slot }) => status === 'past' && slot === fact.slot)
        .map(({ value }) => value);
      return conflictOf(fact, earlier, sentences).map((conflict) => ({ ...conflict, outdated: true }));
    });
  // "Coeliac" and "gluten-free" object to the same words.
  const all = [...ruledOut, ...outdated];
  return all.filter(({ found }, at) => all.findIndex((other) => other.found.join() === found.join()) === at);
}
