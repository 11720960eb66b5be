import type { Source } from '../../core/source';
import { type Subject, type SubjectKind, subjectId, subjectKeyOf, subjectKinds } from '../../core/subject';
import { isForeign, languageOf } from '../../core/text/language';
import { conceptsIn } from './read/concepts';
import { type Feeling, feelingsIn } from './read/feelings';
import { type NameCandidate, namesIn, type WeightedWords } from './read/names';
import { taggedWordsOf } from './read/words';

/** What one source adds to the graph, as stored in the `notions` table. */
export type SourceSubjects = {
  /**
   * One line per subject, most important first: a digit for its kind, then its name. A string takes a third of the
   * memory of a list.
   */
  subjects: string;
  acronyms?: [short: string, long: string][];
  feelings?: Feeling[];
};

export const mostSubjects = 10;
const mostNames = 4;
const longestName = 48;
/** In characters: how much is read of the user's words, and of the others'. */
const read = { own: 2_500, others: 3_500 };

/** At most `room` characters, sampled evenly so that the end of a long source counts too. */
function sampleOf(texts: string[], room: number): string {
  const length = texts.reduce((sum, text) => sum + text.length, 0);
  if (length <= room) return texts.join('\n');
  const whole = texts.join('\n');
  const [parts, size] = [5, room / 5];
  return Array.from({ length: parts }, (_, part) => {
    const start = Math.floor((whole.length / parts) * part);
    const piece = whole.slice(start, start + size);
    const [first, last] = [part > 0 ? piece.indexOf(' ') + 1 : 0, piece.lastIndexOf(' ')];
    return last > first ? piece.slice(first, last) : piece;
  }).join('\n');
}

/** The best candidates, leaving out a word that a chosen phrase already holds. */
function choose(names: NameCandidate[], concepts: NameCandidate[], shortForms: string[]): NameCandidate[] {
  const byScore = (a: NameCandidate, b: NameCandidate): number => b.score - a.score;
  const named = names
    .map((name) => ({ ...name, score: name.score * (name.kind === 'name' ? 1.5 : 2) }))
    .sort(byScore)
    .slice(0, mostNames);
  const taken = new Set([...named.flatMap(({ name }) => [name, ...name.split(' ')]), ...shortForms].map(subjectKeyOf));
  const phrases = named.map(({ name }) => subjectKeyOf(name));
  const chosen = [...named];
  for (const concept of concepts.sort(byScore)) {
    if (chosen.length === mostSubjects) break;
    const key = subjectKeyOf(concept.name);
    if (taken.has(key) || (key.includes(' ') && phrases.some((phrase) => phrase.includes(key)))) continue;
    // After "sourdough starter", "starter rise" is the same phrase running on.
    if (chosen.some(({ name }) => key.includes(' ') && subjectKeyOf(name).endsWith(` ${key.split(' ')[0]}`))) continue;
    for (const part of concept.name.split(' ')) taken.add(subjectKeyOf(part));
    chosen.push(concept);
  }
  return chosen.filter(({ name }) => name.length <= longestName).sort(byScore);
}

/**
 * Finds a source's subjects and the user's feelings about them. For a shortened source, most of the `earlier` result is
 * kept.
 */
export function readSubjects({ title, turns, shortened }: Source, earlier?: SourceSubjects): SourceSubjects {
  const textOf = (isOwn: boolean): string =>
    sampleOf(
      turns.flatMap(({ author, text }) => ((author === 'self') === isOwn ? [text] : [])),
      isOwn ? read.own : read.others,
    );
  const [own, others] = [textOf(true), textOf(false)];
  const language = languageOf(`${title} ${own.slice(0, 300)} ${others.slice(0, 300)}`);
  const stretches: WeightedWords[] = [
    { words: taggedWordsOf(title.replace(/ [|·–—-] [^|·–—]{1,30}$/, '')), weight: 3, isTitle: true },
    { words: taggedWordsOf(own), weight: 2 },
    { words: taggedWordsOf(others), weight: 1 },
  ];
  const { names, acronyms, shortForms } = namesIn(stretches, language === 'de');
  const chosen = choose(names, conceptsIn(stretches, !isForeign(language)), shortForms);
  const kept = shortened ? earlier : undefined;
  const all = [...(kept ? subjectsIn(kept).slice(0, mostSubjects - 3) : []), ...chosen];
  const subjects = [...new Map(all.map((subject) => [subjectId(subject.name), subject]))].slice(0, mostSubjects);
  const ids = new Set(subjects.map(([id]) => id));
  const feelings = feelingsIn(turns, ids);
  feelings.unshift(...(kept?.feelings ?? []).filter((old) => !feelings.some(({ about }) => about === old.about)));
  const spelledOut = acronyms.filter(([, long]) => ids.has(subjectId(long)));
  // A copy, because a slice of a text keeps the whole text in memory.
  return JSON.parse(
    JSON.stringify({
      subjects: subjects.map(([, { kind, name }]) => `${subjectKinds.indexOf(kind)}${name}`).join('\n'),
      acronyms: spelledOut.length > 0 ? spelledOut : undefined,
      feelings: feelings.length > 0 ? feelings : undefined,
    } satisfies SourceSubjects),
  );
}

export function subjectsIn(sourceSubjects: SourceSubjects | undefined): Subject[] {
  if (!sourceSubjects?.subjects) return [];
  return sourceSubjects.subjects.split('\n').map((line) => {
    const name = line.slice(1);
    return { id: subjectId(name), name, kind: subjectKinds[Number(line[0])] as SubjectKind };
  });
}
