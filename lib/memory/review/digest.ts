import { dayMs, isInPeriod, type Period } from '../../core/calendar';
import type { Card } from '../../core/card';
import type { Fact } from '../../core/fact';
import type { Source, Turn } from '../../core/source';
import { clipped, isQuestion, sentencesOf } from '../../core/text/sentences';
import type { DatedSource } from '../graph/dated-sources';
import type { Topic } from '../graph/topics';
import type { SourceRecords } from '../sources/records';
import { gistOf } from '../sources/summaries/gist';
import { previewsOf, quoteCard, readAll } from './quotes';

/** A fact, and where the user last said it. */
export type NotedFact = { fact: Fact; said?: Card };

/** One topic's week. Without a topic, it is everything else. */
export type DigestPart = {
  topic?: Topic;
  pages: number;
  chats: number;
  read: Card[];
  asked: Card[];
  /** Facts that began or ended in the week. */
  changed: NotedFact[];
  /** Questions that got no answer, and goals and plans without a near date. */
  unanswered: Card[];
  open: NotedFact[];
  near: NotedFact[];
};

export type WeeklyDigest = { week: Period; parts: DigestPart[] };

export type TopicActivity = DatedSource & { isOwn: boolean };

const listed = 4;
const chatsChecked = 12;
const nearMs = 14 * dayMs;
const longestQuestion = 160;

const isIntent = ({ slot, status }: Fact): boolean =>
  status === 'current' && ['goal', 'project', 'plan'].includes(slot);

/**
 * The digest heading for a fact, if any. An older intention is listed as open only if its topic was active that week.
 */
export function headingOf(
  fact: Fact,
  week: Period,
  now: number,
  isInLiveTopic: boolean,
): 'near' | 'open' | 'changed' | undefined {
  if (fact.status === 'doubtful' || fact.from >= week.to) return undefined;
  if (isIntent(fact) && fact.due && fact.due.from < Math.min(now, week.to + 7 * dayMs) + nearMs) return 'near';
  if (isIntent(fact) && (isInLiveTopic || fact.from >= week.from)) return 'open';
  return isInPeriod(week, fact.from) || (fact.to !== undefined && isInPeriod(week, fact.to)) ? 'changed' : undefined;
}

async function noted(facts: Fact[], records: SourceRecords): Promise<NotedFact[]> {
  return Promise.all(
    facts.slice(0, listed * 2).map(async (fact) => {
      const evidence = fact.evidence.at(-1);
      const [source] = evidence ? await records.read([evidence.sourceId]) : [];
      const turn = source && (source.turns.find(({ id }) => id === evidence?.turnId) ?? source.turns[0]);
      return { fact, said: source && turn && evidence && quoteCard(source, { turn, text: evidence.quote }) };
    }),
  );
}

function askedIn(source: Source, week: Period): Card {
  const turns = source.turns.filter(({ at }) => isInPeriod(week, at));
  const said = turns.length > 0 ? turns : source.turns;
  const turn = said.find(({ author }) => author === 'self') ?? (said[0] as Turn);
  return quoteCard(source, { turn, text: gistOf({ ...source, turns: said }).goal });
}

function unansweredIn(source: Source): Card[] {
  const turn = source.turns.at(-1);
  // A shortened chat may merely have lost its last answer.
  if (turn?.author !== 'self' || turn.gapAfter || source.shortened) return [];
  const question = sentencesOf(turn.text.slice(-2_000)).findLast(isQuestion);
  return question ? [quoteCard(source, { turn, text: clipped(question, longestQuestion) })] : [];
}

export async function digestPart(
  topic: Topic | undefined,
  sources: TopicActivity[],
  facts: Record<'near' | 'open' | 'changed', Fact[]>,
  week: Period,
  records: SourceRecords,
): Promise<DigestPart> {
  const [own, pages] = [sources.filter(({ isOwn }) => isOwn), sources.filter(({ isOwn }) => !isOwn)];
  const chats = await readAll(own.slice(0, chatsChecked), records);
  return {
    topic,
    pages: pages.length,
    chats: own.length,
    read: await previewsOf(pages.slice(0, listed), records),
    asked: chats.slice(0, listed).map((chat) => askedIn(chat, week)),
    changed: await noted(facts.changed, records),
    unanswered: chats.flatMap(unansweredIn).slice(0, listed),
    open: await noted(facts.open.toReversed(), records),
    near: await noted(
      facts.near.toSorted((a, b) => (a.due?.from ?? 0) - (b.due?.from ?? 0)),
      records,
    ),
  };
}
