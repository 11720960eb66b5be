import type { Card } from '../../core/card';
import { grouped } from '../../core/grouped';
import type { Source, Tone, Turn } from '../../core/source';
import type { DatedSource } from '../graph/dated-sources';
import type { Graph } from '../graph/graph';
import { keySentencesIn } from '../graph/key-sentences';
import { sampled } from '../graph/neighbourhood';
import type { Topic } from '../graph/topics';
import type { SourceRecords } from '../sources/records';
import { gistOf } from '../sources/summaries/gist';
import { summaryOf } from '../sources/summaries/summary';
import { quoteCard, readAll } from './quotes';

/** Several sources in a few lines. Without a topic, they are those that belong to none of the others shown. */
export type Summary = {
  topic?: Topic;
  sources: number;
  first: number;
  last: number;
  subjects: string[];
  tone: Tone;
  /** From the most typical sources, in order: what the user was after, or what a page chiefly says. */
  lines: Card[];
};

const linesShown = 3;

function lineOf(source: Source, subjects: string[]): Card {
  const own = source.turns.find(({ author }) => author === 'self');
  const claim = own
    ? undefined
    : keySentencesIn({ ...source, turns: source.shortened ? source.turns : summaryOf(source, []) }, subjects, 1)[0];
  return quoteCard(source, claim ?? { turn: own ?? (source.turns[0] as Turn), text: gistOf(source).goal });
}

/** `sources` are latest first, and there is at least one. Nothing of a summary is stored. */
export async function summarise(
  sources: DatedSource[],
  topic: Topic | undefined,
  graph: Graph,
  records: SourceRecords,
): Promise<Summary> {
  const sample = sources.filter((_, at) => at % Math.ceil(sources.length / sampled) === 0);
  const shared = graph.subjects.sharedBy(sample, 12);
  const subjects = shared.slice(0, 5).map(({ name }) => name);
  const typicality = ({ id }: DatedSource): number => {
    const own = graph.subjects.in(id);
    return shared.reduce((sum, subject) => sum + (own.includes(subject.id) ? subject.weight : 0), 0);
  };
  const typical = sample
    .map((source) => ({ ...source, score: typicality(source) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, linesShown);
  const read = await readAll(
    typical.sort((a, b) => a.at - b.at),
    records,
  );
  const [tones] = [
    ...grouped(
      read.filter(({ kind }) => kind === 'chat'),
      (source) => gistOf(source).tone,
    ),
  ].sort((a, b) => b[1].length - a[1].length);
  return {
    topic,
    sources: sources.length,
    first: (sources.at(-1) as DatedSource).at,
    last: (sources[0] as DatedSource).at,
    subjects,
    tone: tones && tones[1].length > 1 ? tones[0] : 'neutral',
    lines: read.map((source) => lineOf(source, subjects)),
  };
}
