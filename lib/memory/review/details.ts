import { type Period, periodAround } from '../../core/calendar';
import type { Card } from '../../core/card';
import { grouped } from '../../core/grouped';
import type { Turn } from '../../core/source';
import type { Subject } from '../../core/subject';
import { byLatest } from '../graph/dated-sources';
import type { FactLink } from '../graph/fact-links';
import type { Graph } from '../graph/graph';
import { keySentencesIn } from '../graph/key-sentences';
import { sampled } from '../graph/neighbourhood';
import type { Feeling } from '../graph/read/feelings';
import type { SharedSubject } from '../graph/subjects';
import type { Topic } from '../graph/topics';
import type { SearchIndex } from '../index/search-index';
import type { SourceRecords } from '../sources/records';
import { previewOf } from '../timeline/recent';
import type { Timeline } from '../timeline/timeline';
import { previewsOf, quoteCard, readAll } from './quotes';

type DetailsParts = { graph: Graph; index: SearchIndex; records: SourceRecords; timeline: Timeline };

type SubjectDetails = Subject & {
  sources: number;
  otherNames: Subject[];
  links: FactLink[];
  /** What it is mentioned with, how often and when. */
  neighbours: SharedSubject[];
  /** Latest first. */
  feelings: { mood: Feeling['mood']; said: Card }[];
  claims: Card[];
  latest: Card[];
};

type TopicDetails = Topic & { months: { period: Period; sources: number }[]; claims: Card[]; latest: Card[] };

export type Citation = Pick<Card, 'sourceId' | 'kind' | 'title' | 'url' | 'site'> & { at: number };

const shown = { feelings: 3, claims: 4, neighbours: 6 };
const sourcesForClaims = 8;
const mostListed = 500;
const citationsAtOnce = 100;

async function claimsAbout(names: string[], sources: { id: string }[], { records }: DetailsParts): Promise<Card[]> {
  const read = await readAll(sources.slice(0, sourcesForClaims), records);
  const claims = read.flatMap((source) =>
    keySentencesIn(source, names, read.length > 2 ? 1 : 2).map((claim) => quoteCard(source, claim)),
  );
  return [...new Map(claims.map((card) => [card.matches[0].text, card])).values()].slice(0, shown.claims);
}

async function feelingsAbout(
  id: number,
  holders: { id: string }[],
  graph: Graph,
  { records }: DetailsParts,
): Promise<SubjectDetails['feelings']> {
  const felt = holders
    .flatMap((source) =>
      (graph.subjects.derived.get(source.id)?.feelings ?? []).map((feeling) => ({ ...feeling, id: source.id })),
    )
    .filter(({ about }) => graph.subjects.canonical(about) === id)
    .sort((a, b) => b.at - a.at)
    .slice(0, shown.feelings);
  const sources = await records.read(felt.map((feeling) => feeling.id));
  return felt.flatMap(({ mood, quote, at }, place) => {
    const source = sources[place];
    const turn = source && { ...(source.turns[0] as Turn), author: 'self' as const, speaker: undefined, at };
    return source && turn ? { mood, said: quoteCard(source, { turn, text: quote }) } : [];
  });
}

/** Lists the `listed` latest of its sources. Undefined once nothing mentions it. */
export async function subjectDetails(
  asked: number,
  listed: number,
  parts: DetailsParts,
): Promise<SubjectDetails | undefined> {
  const { graph, index, records } = parts;
  const id = graph.subjects.canonical(asked);
  const subject = graph.subject(id);
  if (!subject) return undefined;
  const links = graph.links().filter(({ from, to }) => from?.id === id || to.id === id);
  const ids = [
    ...graph.subjects.holders(id).map((holder) => holder.id),
    ...links.flatMap(({ sourceIds }) => sourceIds),
  ];
  const holders = byLatest([...new Set(ids)], index);
  const names = graph.subjects.names(id);
  return {
    ...subject,
    sources: holders.length,
    otherNames: names.slice(1),
    links,
    neighbours: graph.subjects
      .sharedBy(holders.slice(0, sampled), shown.neighbours + 1)
      .filter((each) => each.id !== id),
    feelings: await feelingsAbout(id, holders, graph, parts),
    claims: await claimsAbout(
      [subject, ...names].map(({ name }) => name),
      holders,
      parts,
    ),
    latest: await previewsOf(holders.slice(0, Math.min(listed, mostListed)), records),
  };
}

export async function topicDetails(id: number, listed: number, parts: DetailsParts): Promise<TopicDetails | undefined> {
  const { graph, records, timeline } = parts;
  const sources = graph.topics.sourcesIn(id);
  const topic = graph.topics.get(id, sources);
  if (!topic) return undefined;
  const months = grouped(timeline.moments({ topic: id }), ({ at }) => periodAround(at, 'month').from);
  return {
    ...topic,
    months: [...months].map(([from, some]) => ({ period: periodAround(from, 'month'), sources: some.length })),
    claims: await claimsAbout(
      graph.subjects.sharedBy(sources.slice(0, sampled), 4).map(({ name }) => name),
      sources,
      parts,
    ),
    latest: await previewsOf(sources.slice(0, Math.min(listed, mostListed)), records),
  };
}

/** Every source of the topic, oldest first. */
export async function citationsOf(id: number, { graph, records }: DetailsParts): Promise<Citation[]> {
  const sources = graph.topics.sourcesIn(id).reverse();
  const citations: Citation[] = [];
  for (let first = 0; first < sources.length; first += citationsAtOnce) {
    for (const source of await readAll(sources.slice(first, first + citationsAtOnce), records)) {
      const { sourceId, kind, title, url, site, matches } = previewOf(source);
      citations.push({
        sourceId,
        kind,
        title: title.trim() || matches[0].text.slice(0, 80),
        url,
        site,
        at: source.capturedAt,
      });
    }
  }
  return citations;
}
