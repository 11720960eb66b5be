import { clausesOf } from '../../../lib/memory/facts/read/english/clauses';
import { candidatesIn } from '../../../lib/memory/facts/read/english/judge';
import { observe } from '../../../lib/memory/facts/read/english/observe';
import { wordsOf } from '../../../lib/memory/facts/read/english/words';
import table from '../../../lib/memory/facts/read/vectors/weights.json';
import { wordVectors } from '../../../lib/memory/facts/read/vectors/word-vectors';
import { seededRandom } from '../random';
import { type Labelled, trainLabeller } from '../train-labeller';
import { drawSentences, type Marked, type Sentence } from './examples';

const vectorOf = wordVectors(table);
const lessons = { units: 80, draws: 600_000, rate: 0.02, dropout: 0.35, noise: 0.25, fewest: 4 };

function overlap(a: Pick<Marked, 'start' | 'end'>, b: typeof a): number {
  return (Math.min(a.end, b.end) - Math.max(a.start, b.start)) / (Math.max(a.end, b.end) - Math.min(a.start, b.start));
}

/** Each mark goes to the span that fits it best. Undefined if the parser proposed none for one of them. */
function examplesIn({ text, marks }: Sentence): Labelled[] | undefined {
  const spans = clausesOf(wordsOf(text)).flatMap((clause) =>
    candidatesIn(clause).map((span) => ({
      start: clause.words[span.from]!.start,
      end: clause.words[span.to - 1]!.end,
      observation: observe(clause, span, vectorOf),
    })),
  );
  const fits = marks.map((mark) => spans.filter((span) => overlap(span, mark) > 0.15).sort((a, b) => overlap(b, mark) - overlap(a, mark))[0]);
  if (fits.includes(undefined)) return undefined;
  return spans.map((span) => {
    const mark = marks[fits.indexOf(span)];
    return { ...span.observation, label: mark?.label ?? 'none', mark: mark?.over };
  });
}

export async function trainFacts(): Promise<object> {
  const sentences = drawSentences(seededRandom(2));
  const parsed = sentences.map(examplesIn);
  const examples = parsed.flatMap((found) => found ?? []);
  const unparsed = sentences.filter((_, at) => !parsed[at]);
  if (process.env.DEBUGF) for (const { text } of unparsed) console.log(text, '  ', clausesOf(wordsOf(text)).map(c=>c.words.map(w=>w.text+'/'+w.tag.slice(0,3)).join(' ')).join(' | '));
  console.log(JSON.stringify({ sentences: sentences.length, unparsed: unparsed.length, spans: examples.length }));
  return trainLabeller(examples, lessons);
}
