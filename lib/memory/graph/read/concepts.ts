import { subjectKeyOf } from '../../../core/subject';
import { commonestEnglish, englishWords } from '../../../core/text/english-words';
import type { NameCandidate, WeightedWords } from './names';
import type { TaggedWord } from './words';

/** Nouns too general to be a subject. */
const vague = new Set(
  `access activity addition advice amount answer approach area article aspect assistance benefit bit case challenge chance change choice content
  couple day detail difference effort element end example experience fact factor feature form fun future goal group guide hour idea impact information insight
  issue item kind level life line link list lot luck matter method minute moment month morning name need note number opportunity option order overview page part
  people person place plan point preference problem process purpose question range reason recommendation resource response result section
  sense set side situation source stuff step style suggestion summary term text thing thought time tip top topic type user value variety version
  way week weekend word work world year`
    .split(/\s+/)
    .map(subjectKeyOf),
);
const opensNoun = new Set('a an the my our your his her their of about for on with in some any these new'.split(' '));
const copulas = new Set(['is', 'are', 'was', 'were', 'has']);
const notANoun = /..(?:[^ip]ly|[^e]ed|ous|ful|less|[ai]ble|ical|ize|ise|est)$/;

type Tally = { name: string; score: number; mentions: number; asNoun: number; rarity: number };

function rarityOf(lower: string): number {
  return commonestEnglish.has(lower) ? 0.55 : englishWords.has(lower) ? 1 : 1.2;
}

/**
 * The words, and pairs of words, that a source keeps coming back to. English ones must behave as nouns somewhere: they
 * end a phrase that an article or a preposition began, or stand before "is".
 */
export function conceptsIn(stretches: WeightedWords[], isEnglish: boolean): NameCandidate[] {
  const tallies = new Map<string, Tally>();
  const count = (name: string, weight: number, asNoun: boolean, rarity: number): void => {
    const key = subjectKeyOf(name);
    const tally = tallies.get(key) ?? { name, score: 0, mentions: 0, asNoun: 0, rarity };
    tallies.set(key, tally);
    tally.score += weight;
    tally.mentions++;
    tally.asNoun += Number(asNoun);
  };
  const isUsable = (word: TaggedWord | undefined): word is TaggedWord =>
    word?.isContent === true && (word.lower.length > 2 || !/^[a-z]/.test(word.lower));
  for (const { words, weight, isTitle } of stretches) {
    let isOpened = false;
    for (const [at, word] of words.entries()) {
      const [before, after] = [words[at - 1], words[at + 1]];
      const continues = word.isJoined && isUsable(before);
      if (!continues) isOpened = isTitle || (word.isJoined && opensNoun.has(before?.lower ?? ''));
      if (!isUsable(word) || (isEnglish && notANoun.test(word.lower)) || vague.has(subjectKeyOf(word.lower))) continue;
      const isSubject = after?.isJoined === true && copulas.has(after.lower);
      const asNoun = !isEnglish || isSubject || (isOpened && !(after?.isJoined && after.isContent && !isTitle));
      const spelt = (each: TaggedWord): string => (isEnglish || each.opens ? each.lower : each.text);
      count(spelt(word), weight, asNoun, rarityOf(word.lower));
      if (continues)
        count(`${spelt(before)} ${spelt(word)}`, weight, asNoun, 1.1 * (rarityOf(before.lower) + rarityOf(word.lower)));
    }
  }
  const isShort = stretches.reduce((sum, { words }) => sum + words.length, 0) < 80;
  return [...tallies.values()]
    .filter(
      ({ name, mentions, asNoun }) => asNoun > 0 && (mentions > 1 || (isShort && (isEnglish || !name.includes(' ')))),
    )
    .map(({ name, score, mentions, rarity }) => ({
      name,
      kind: 'concept',
      score: score * (mentions > 1 ? rarity : Math.min(rarity, 1.1)),
    }));
}
