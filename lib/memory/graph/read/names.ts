import { type SubjectKind, subjectKeyOf } from '../../../core/subject';
import { englishWords } from '../../../core/text/english-words';
import { kindOfName } from './name-kind';
import type { TaggedWord } from './words';

/** Some of a source's text, and how much a mention in it counts. */
export type WeightedWords = { words: TaggedWord[]; weight: number; isTitle?: boolean };
export type NameCandidate = { name: string; kind: SubjectKind; score: number };

const longestName = 4;
const connectors = new Set(['of', 'de', 'da', 'del', 'van', 'von']);
const leadsName = new Set(['new', 'great', 'los', 'las', 'el']);
const notInName =
  /^(?:mrs?|ms|dr|prof|inc|ltd|llc|gmbh|corp|plc|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|january|february|march|april|june|july|august|september|october|november|december|pm|english|step|day)$/;

const isCapital = ({ text, lower }: TaggedWord): boolean => text !== lower;
const isNamePart = (word: TaggedWord | undefined): boolean =>
  word !== undefined && isCapital(word) && word.isContent && !notInName.test(word.lower);

/** Where the run of capitalised words that begins at `first` ends. */
function endOfName(words: TaggedWord[], first: number): number {
  let end = first;
  for (let word = words[end]; word && (end === first || word.isJoined); word = words[end]) {
    const leads = end === first ? isCapital(word) && leadsName.has(word.lower) : connectors.has(word.lower);
    if (!isNamePart(word) && !(leads && words[end + 1]?.isJoined && isNamePart(words[end + 1]))) break;
    end++;
  }
  return end;
}

const initialsOf = (name: string): string => name.replace(/(?:^| )(?:(\p{Lu})\S*|\S+)/gu, '$1');

/** "Lovelace" stands for "Ada Lovelace", and "WHO" for "World Health Organization". */
function isShortFor(short: string, { name, kind }: NameCandidate): boolean {
  if (!name.includes(' ') || short.includes(' ')) return false;
  if (short.length > 2 && short === initialsOf(name)) return true;
  const parts = name.split(' ');
  const isPersonal =
    kind === 'person' || (kind === 'name' && parts.every((part) => !englishWords.has(part.toLowerCase())));
  return isPersonal && parts.length === 2 && parts.includes(short);
}

/** The names in a source, with short forms counted under their long ones. `acronyms` may hold in other sources too. */
export function namesIn(
  stretches: WeightedWords[],
  capitalisesNouns: boolean,
): { names: NameCandidate[]; acronyms: [short: string, long: string][]; shortForms: string[] } {
  const found = new Map<string, NameCandidate & { isSure: boolean }>();
  for (const { words, weight, isTitle } of stretches) {
    for (let first = 0; first < words.length; first++) {
      const end = isCapital(words[first] as TaggedWord) ? endOfName(words, first) : first;
      if (end === first) continue;
      const run = words.slice(first, end);
      const previous = words.slice(Math.max(0, first - 2), first).map(({ lower }) => lower);
      const opens =
        isTitle ||
        words[first]?.opens ||
        (words[first]?.isJoined &&
          words[first - 1]?.opens &&
          run.length > 1 &&
          isCapital(words[first - 1] as TaggedWord) &&
          englishWords.has(run[0]?.lower ?? ''));
      first = end - 1;
      if (run.length > longestName) continue;
      const name = run.map(({ text }) => text).join(' ');
      const kind = kindOfName(
        name.toLowerCase(),
        previous.join(' '),
        words[end]?.isJoined ? (words[end]?.lower ?? '') : '',
      );
      const isUnusual = run.some(({ lower }) => !englishWords.has(lower) && !lower.includes('-'));
      const isMarked = kind !== 'name' || /.\p{Lu}/u.test(run[0]?.text ?? '');
      const isLikely = opens
        ? !isTitle && run.length > 1 && run.every(({ lower }) => !englishWords.has(lower))
        : isUnusual || run.length > 1;
      const isSure = capitalisesNouns
        ? isMarked || (run.length > 1 && !opens)
        : isLikely || (isMarked && (!opens || isUnusual));
      const known = found.get(subjectKeyOf(name)) ?? { name, kind, score: 0, isSure };
      found.set(subjectKeyOf(name), {
        name: known.name,
        kind: known.kind === 'name' ? kind : known.kind,
        score: known.score + weight,
        isSure: known.isSure || isSure,
      });
    }
  }
  const sure = [...found.values()]
    .filter(({ isSure }) => isSure)
    .sort((a, b) => b.score - a.score)
    .slice(0, 40);
  const acronyms: [string, string][] = [];
  const shortForms: string[] = [];
  for (const short of sure) {
    const [long, another] = sure.filter((each) => isShortFor(short.name, each));
    if (!long || another || short.kind === 'place') continue;
    long.score += short.score;
    if (long.kind === 'name') long.kind = short.kind;
    shortForms.push(short.name);
    if (short.name === initialsOf(long.name)) acronyms.push([short.name, long.name]);
  }
  return { names: sure.filter(({ name }) => !shortForms.includes(name)), acronyms, shortForms };
}
