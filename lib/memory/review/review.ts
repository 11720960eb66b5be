import { type Period, periodAround } from '../../core/calendar';
import type { Fact } from '../../core/fact';
import type { Filters } from '../../core/filters';
import { grouped } from '../../core/grouped';
import type { DatedSource } from '../graph/dated-sources';
import type { Graph } from '../graph/graph';
import type { SourceRecords } from '../sources/records';
import type { Timeline } from '../timeline/timeline';
import { digestPart, headingOf, type TopicActivity, type WeeklyDigest } from './digest';
import { type Summary, summarise } from './summaries';

type ReviewParts = { graph: Graph; timeline: Timeline; records: SourceRecords; facts(): Fact[]; now(): number };

const topicsSummarised = 6;
const topicsInDigest = 10;
/** A week with less than this is not announced. */
const worthAnnouncing = 3;

/** Summaries and digests. They are computed on request and never stored, so they cannot hold anything forgotten. */
export class Review {
  constructor(private readonly parts: ReviewParts) {}

  /** The sources that were read or written under `filters`. Bookmarks and history entries do not count. */
  #activity(filters: Filters): TopicActivity[] {
    return this.parts.timeline
      .moments(filters)
      .flatMap(({ at, entry: { id, kind } }) =>
        kind === 'link' ? [] : { id, at, isOwn: kind === 'chat' || kind === 'note' },
      );
  }

  /** A summary for each of the main topics under `filters`. */
  async summaries(filters: Filters): Promise<Summary[]> {
    const { graph, records } = this.parts;
    const { groups, loose } = graph.topics.group<DatedSource>(this.#activity(filters), topicsSummarised);
    const all = [...groups, { topic: undefined, sources: loose.sort((a, b) => b.at - a.at) }];
    const summaries: Summary[] = [];
    for (const { topic, sources } of all)
      if (sources.length > 0) summaries.push(await summarise(sources, topic, graph, records));
    return summaries;
  }

  /** The week that began `weeksBack` Mondays before the last. */
  async digest(weeksBack: number): Promise<WeeklyDigest> {
    if (!Number.isInteger(weeksBack) || weeksBack < 0) throw new Error('There is no digest for that week.');
    const { graph, records } = this.parts;
    const now = this.parts.now();
    const week = periodAround(now, 'week', -weeksBack);
    const { groups, loose } = graph.topics.group(this.#activity({ period: week }), topicsInDigest);
    const facts = this.parts.facts().map((fact) => {
      const topics = fact.evidence.map(({ sourceId }) => graph.clustering.topicOf(sourceId));
      const topic = groups.find((group) => topics.includes(group.topic.id))?.topic;
      return { fact, topic, heading: headingOf(fact, week, now, topic !== undefined) };
    });
    const digest: WeeklyDigest = { week, parts: [] };
    for (const { topic, sources } of [...groups, { topic: undefined, sources: loose }]) {
      const own = grouped(
        facts.filter((each) => each.topic === topic && each.heading),
        ({ heading }) => heading,
      );
      const under = (heading: 'near' | 'open' | 'changed'): Fact[] => own.get(heading)?.map(({ fact }) => fact) ?? [];
      if (sources.length > 0 || own.size > 0)
        digest.parts.push(
          await digestPart(
            topic,
            sources,
            { near: under('near'), open: under('open'), changed: under('changed') },
            week,
            records,
          ),
        );
    }
    return digest;
  }

  #lastWeek(): Period {
    return periodAround(this.parts.now(), 'week', -1);
  }

  /** Whether last week's digest is worth announcing and has not been seen. */
  hasNews(): boolean {
    const { graph } = this.parts;
    const week = this.#lastWeek();
    if (graph.arrangement.edits.seenWeek >= week.from) return false;
    const activity = this.#activity({ period: week });
    return activity.length >= worthAnnouncing && graph.topics.group(activity, 1).groups.length > 0;
  }

  dismissNews(): Promise<void> {
    return this.parts.graph.arrangement.amend(() => ({ seenWeek: this.#lastWeek().from }));
  }
}
