import { clausesOf } from '../../../lib/memory/facts/read/english/clauses';
import { candidatesIn } from '../../../lib/memory/facts/read/english/judge';
import { observe } from '../../../lib/memory/facts/read/english/observe';
import { wordsOf } from '../../../lib/memory/facts/read/english/words';
import table from '../../../lib/memory/facts/read/vectors/weights.json';
import { wordVectors } from '../../../lib/memory/facts/read/vectors/word-vectors';
import { seededRandom } from '../../node/random';
import { type Labelled, trainLabeller } from '../train-labeller';
import { nonFactsIn, nounPhrasesIn, sentencesOfSet } from './background';
import { drawSentences, type Marked, type Sentence } from './examples';

const vectorOf = wordVectors(table);
const lessons = { members: 3, units: 40, draws: 520_000, rate: 0.012, dropout: 0.3, noise: 0.5, fewest: 7 };

function overlap(a: Pick<Marked, 'start' | 'end'>, b: typeof a): number {
  return (Math.min(a.end, b.end) - Math.max(a.start, b.start)) / (Math.max(a.end, b.end) - Math.min(a.start, b.start));
}

/** Each mark goes to the span that fits it best. Undefined if the parser proposed none for one of them. */
function examplesIn({ text, marks }: Sentence): Labelled[] | undefined {
  const spans = clausesOf(wordsOf(text)).flatMap((clause) =>
    candidatesIn(clause).map((span) => ({
      start: clause.words[span.from]!.start,
      end: clause.words[span.to - 1]!.end,
      isPhrase: span.kind === 'noun' || (span.kind === 'verb' && span.head.text.endsWith('ing')),
      observation: observe(clause, span, vectorOf),
    })),
  );
  const fits = marks.map(
    (mark) => spans.filter((span) => overlap(span, mark) > 0.15).sort((a, b) => overlap(b, mark) - overlap(a, mark))[0],
  );
  if (fits.includes(undefined)) return undefined;
  return spans.map((span) => {
    // "Playing chess" and "chess" name the same taste.
    const isAlike = (mark: Marked): boolean =>
      /taste|dislike/.test(mark.label) && span.isPhrase && span.end === mark.end && overlap(span, mark) > 0.2;
    const mark = marks[fits.indexOf(span)] ?? marks.find(isAlike);
    return { ...span.observation, label: mark?.label ?? 'none', mark: mark?.over };
  });
}

/** `folders` are task sets of real chats, which show what is not a fact. */
export async function trainFacts(folders: string[]): Promise<object> {
  if (folders.length === 0) throw new Error('Name the task sets whose chats show what is not a fact.');
  const chats = (await Promise.all(folders.map(sentencesOfSet))).flat();
  const sentences = drawSentences(seededRandom(2), nounPhrasesIn(chats));
  const parsed = sentences.map(examplesIn);
  const written = parsed.flatMap((found) => found ?? []);
  const background = nonFactsIn(chats, vectorOf);
  const unparsed = parsed.filter((found) => !found).length;
  console.log(
    JSON.stringify({ sentences: sentences.length, unparsed, spans: written.length, background: background.length }),
  );
  return trainLabeller([...written, ...background], lessons);
}
