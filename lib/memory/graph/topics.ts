import { dayMs } from '../../core/calendar';
import { grouped } from '../../core/grouped';
import { longestTopicName } from '../../core/map-focus';
import { subjectKeyOf } from '../../core/subject';
import type { SearchIndex } from '../index/search-index';
import type { PreparedRemoval } from '../sources/derived-part';
import type { Arrangement, GraphEdits, TopicChoices } from './arrangement';
import type { Clustering } from './clustering';
import { byLatest, type DatedSource } from './dated-sources';
import type { SharedSubject, Subjects } from './subjects';

export type Topic = { id: number; name: string; isProject: boolean; sources: number; last: number };

/** How many of a topic's latest sources give it its name, and are fixed in it when the user edits it. */
const sourcesSampled = 40;
const roomForName = 30;
const fadeMs = 30 * dayMs;

function pick<Value>(record: Record<string, Value>, isWanted: (key: string) => boolean): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => isWanted(key)));
}

/** The leading subject, and a second if that adds something and there is room. */
function nameFrom([first, ...rest]: SharedSubject[]): string | undefined {
  if (!first) return undefined;
  const words = (name: string): string[] => name.split(' ').map(subjectKeyOf);
  const overlaps = ({ name }: SharedSubject): boolean => words(name).some((word) => words(first.name).includes(word));
  const fuller = rest.find(
    (each) => overlaps(each) && each.name.length > first.name.length && each.sources > Math.max(1, first.sources / 2),
  );
  const lead = (fuller ?? first).name;
  const second = rest.find(
    (each) =>
      !overlaps(each) &&
      each.sources >= Math.min(2, first.sources) &&
      each.weight > first.weight / 3 &&
      lead.length + each.name.length <= roomForName,
  );
  const name = second ? `${lead}, ${second.name}` : lead;
  return /^.\p{Lu}/u.test(name) ? name : name.charAt(0).toUpperCase() + name.slice(1);
}

/** The topics shown to the user: clusters of two or more sources, and any that the user has edited. */
export class Topics {
  constructor(
    private readonly index: SearchIndex,
    private readonly clustering: Clustering,
    private readonly subjects: Subjects,
    private readonly arrangement: Arrangement,
  ) {}

  /** Latest first. */
  sourcesIn(id: number): DatedSource[] {
    return byLatest(this.clustering.members([id]).get(id) ?? [], this.index);
  }

  #stands(id: number, size: number): boolean {
    return size >= (this.arrangement.edits.topics[id] ? 1 : 2);
  }

  get(id: number, sources: DatedSource[] = this.sourcesIn(id)): Topic | undefined {
    if (!sources[0] || !this.#stands(id, sources.length)) return undefined;
    const { name, isProject = false } = this.arrangement.edits.topics[id] ?? {};
    const called = name ?? nameFrom(this.subjects.sharedBy(sources.slice(0, sourcesSampled), 6));
    if (!called) return undefined;
    return { id, name: called, isProject, sources: sources.length, last: sources[0].at };
  }

  of(sourceId: string): Topic | undefined {
    const id = this.clustering.topicOf(sourceId);
    return id === undefined ? undefined : this.get(id);
  }

  /** The sources by topic: projects first, then the fullest. Those in no topic are `loose`. */
  group<Item extends { id: string }>(
    sources: Item[],
    count: number,
  ): { groups: { topic: Topic; sources: Item[] }[]; loose: Item[] } {
    const byTopic = grouped(sources, ({ id }) => this.clustering.topicOf(id));
    const isProject = (id: number | undefined): number =>
      Number(this.arrangement.edits.topics[id ?? 0]?.isProject === true);
    const groups: { topic: Topic; sources: Item[] }[] = [];
    const loose: Item[][] = [];
    for (const [id, some] of [...byTopic].sort(
      (a, b) => isProject(b[0]) - isProject(a[0]) || b[1].length - a[1].length,
    )) {
      const topic = id !== undefined && groups.length < count ? this.get(id) : undefined;
      if (topic) groups.push({ topic, sources: some });
      else loose.push(some);
    }
    return { groups, loose: loose.flat() };
  }

  /** Projects first, then the topics with the most recent activity, measured back from the latest source. */
  liveliest(count: number): Topic[] {
    const all = [...this.clustering.members()]
      .filter(([id, ids]) => this.#stands(id, ids.length))
      .map(([id, ids]) => ({ id, sources: byLatest(ids, this.index) }));
    const latest = all.reduce((most, { sources }) => Math.max(most, sources[0]?.at ?? 0), 0);
    return all
      .map(({ id, sources }) => ({
        id,
        sources,
        rank: Number(this.arrangement.edits.topics[id]?.isProject === true),
        life: sources.reduce((sum, { at }) => sum + 1 / (1 + (latest - at) / fadeMs), 0),
      }))
      .filter(({ id, sources }) => this.#stands(id, sources.length))
      .sort((a, b) => b.rank - a.rank || b.life - a.life)
      .slice(0, count)
      .flatMap(({ id, sources }) => this.get(id, sources) ?? []);
  }

  /** The topics whose user-given name contains `typed`, then those of `sources`. */
  find(typed: string, sources: DatedSource[], count: number): Topic[] {
    const fits = (name = ''): boolean => subjectKeyOf(name).includes(subjectKeyOf(typed.trim()));
    const named = Object.entries(this.arrangement.edits.topics).flatMap(
      ([id, { name }]) => (fits(name) && this.get(Number(id))) || [],
    );
    const others = this.group(sources, count).groups.map(({ topic }) => topic);
    return [...named, ...others.filter(({ id }) => !named.some((topic) => topic.id === id))].slice(0, count);
  }

  /** Removes the edits that concern only these sources, since a topic's name would reveal what they were about. */
  without(sourceIds: string[]): PreparedRemoval {
    const { topics, placed } = this.arrangement.edits;
    const gone = new Set(sourceIds);
    const touched = new Set(sourceIds.map((id) => this.clustering.topicOf(id)));
    const isEmptied = (id: string): boolean =>
      touched.has(Number(id)) && this.sourcesIn(Number(id)).every((source) => gone.has(source.id));
    const emptied = new Set(Object.keys(topics).filter(isEmptied));
    return {
      ...this.arrangement.prepare({
        topics: pick(topics, (id) => !emptied.has(id)),
        placed: pick(placed, (id) => !gone.has(id)),
      }),
      undo: (sources) => {
        const [now, back] = [this.arrangement.edits, new Set(sources.map(({ id }) => id))];
        return this.arrangement.prepare({
          topics: { ...pick(topics, (id) => emptied.has(id)), ...now.topics },
          placed: { ...pick(placed, (id) => back.has(id)), ...now.placed },
        });
      },
    };
  }

  /** Applies an edit, and fixes the topic's latest sources in it so that later clustering cannot empty it. */
  #edit(id: number, choices: TopicChoices, moves: GraphEdits['placed']): Promise<void> {
    return this.arrangement.amend(({ topics, placed }) => {
      const sources = this.sourcesIn(id).slice(0, sourcesSampled);
      if (sources.length === 0) throw new Error('This topic is no longer in the memory.');
      for (const sourceId of Object.keys(moves)) {
        if (!this.index.placeOf(sourceId)) throw new Error('This source is no longer in the memory.');
        this.clustering.moved(this.clustering.topicOf(sourceId) ?? id);
      }
      this.clustering.moved(id);
      return {
        topics: { ...topics, [id]: { ...topics[id], ...choices } },
        placed: { ...placed, ...Object.fromEntries(sources.map((source) => [source.id, id])), ...moves },
      };
    });
  }

  /** Without a name, the topic is named after its sources again. */
  async rename(id: number, typed: string): Promise<void> {
    const name = typed.trim().replace(/\s+/g, ' ');
    if (name.length > longestTopicName) throw new Error(`A name can have at most ${longestTopicName} characters.`);
    await this.#edit(id, { name: name || undefined }, {});
  }

  setProject(id: number, isProject: boolean): Promise<void> {
    return this.#edit(id, { isProject }, {});
  }

  setMember(id: number, sourceId: string, isMember: boolean): Promise<void> {
    return this.#edit(id, {}, { [sourceId]: isMember ? id : null });
  }
}
