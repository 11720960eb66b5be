import type { Fact } from '../../core/fact';
import type { Filters } from '../../core/filters';
import type { Models } from '../../core/model-calls';
import type { Subject } from '../../core/subject';
import { termsOf } from '../../core/text/terms';
import type { IndexFilters } from '../index/filters';
import type { IndexEntry } from '../index/segment';
import type { DerivedPart } from '../sources/derived-part';
import type { SourceAccess } from '../sources/derived-values';
import { Arrangement } from './arrangement';
import { Clustering } from './clustering';
import { byLatest, type DatedSource } from './dated-sources';
import { type FactLink, linksOf } from './fact-links';
import { type MapNode, subjectNode, topicNode } from './neighbourhood';
import { Subjects } from './subjects';
import { Topics } from './topics';

const found = { subjects: 8, topics: 4 };
const longestSearch = 100;
const relatedShown = 4;

/** The subjects and topics of the sources, computed from their derived values and the user's edits. */
export class Graph {
  readonly arrangement: Arrangement;
  readonly subjects: Subjects;
  readonly clustering: Clustering;
  readonly topics: Topics;

  constructor(
    private readonly parts: SourceAccess,
    models: Models,
    private readonly facts: () => Fact[],
  ) {
    this.arrangement = new Arrangement(parts);
    this.subjects = new Subjects(parts, this.arrangement);
    this.clustering = new Clustering(parts, this.subjects, this.arrangement, models);
    this.topics = new Topics(parts.index, this.clustering, this.subjects, this.arrangement);
  }

  get derivedParts(): DerivedPart[] {
    return [
      this.subjects.derived.asPart('subjects'),
      this.clustering.derived.asPart('topics'),
      {
        name: 'your changes to the map',
        load: () => this.arrangement.load(),
        without: ({ gone }) => this.topics.without(gone),
      },
    ];
  }

  /**
   * Whether the source has yet to be read for its subjects. Topics do not count, since they can be found after
   * shortening too.
   */
  isWaiting(entry: IndexEntry): boolean {
    return this.subjects.derived.isWaiting(entry);
  }

  links(): FactLink[] {
    return linksOf(this.facts(), (id) => this.subjects.canonical(id));
  }

  /** The subject with its name from the sources, or else from a fact. Where a fact gives a specific kind, that wins. */
  subject(id: number): Subject | undefined {
    const told = this.links()
      .flatMap(({ from, to }) => (from ? [from, to] : [to]))
      .find((each) => each.id === id);
    const [read] = this.subjects.names(id);
    return read
      ? { ...read, id, kind: told && told.kind !== 'concept' && told.kind !== 'name' ? told.kind : read.kind }
      : told;
  }

  latest(count: number): DatedSource[] {
    return this.parts.index
      .entries()
      .sort((a, b) => b.at - a.at)
      .slice(0, count);
  }

  /** Replaces the topic in `filters` with the ids of its sources. */
  narrow({ topic, ...filters }: Filters): IndexFilters {
    return topic === undefined ? filters : { ...filters, among: new Set(this.clustering.members([topic]).get(topic)) };
  }

  /** Whether two sources are in one topic, or share two subjects that are not common everywhere. */
  areRelated(a: string, b: string): boolean {
    const topic = this.clustering.topicOf(a);
    if (topic !== undefined && topic === this.clustering.topicOf(b)) return true;
    const subjects = this.subjects.in(a);
    return this.subjects.in(b).filter((id) => subjects.includes(id) && this.subjects.rarity(id) > 0.3).length > 1;
  }

  /** What several of a search's results are about, other than what was searched for. */
  relatedTo(text: string, sourceIds: string[]): Subject[] {
    const asked = new Set(termsOf(text));
    return this.subjects
      .sharedBy(byLatest(sourceIds, this.parts.index), relatedShown * 3)
      .filter(({ name, sources }) => sources > 1 && !termsOf(name).every((term) => asked.has(term)))
      .slice(0, relatedShown)
      .map(({ id, name, kind }) => ({ id, name, kind }));
  }

  async find(text: string): Promise<MapNode[]> {
    const typed = text.slice(0, longestSearch).trim();
    if (!typed) return [];
    const subjects = await this.subjects.find(typed, found.subjects);
    const topics = this.topics.find(typed, subjects[0] ? this.subjects.holders(subjects[0].id) : [], found.topics);
    return [
      ...topics.map(topicNode),
      ...subjects.map((subject) => subjectNode(subject, this.subjects.holders(subject.id).length)),
    ];
  }
}
