import { dayMs } from '../../core/calendar';
import type { Models } from '../../core/model-calls';
import type { Source } from '../../core/source';
import { hashOf } from '../../core/text/hash';
import { isForeign, languageOf } from '../../core/text/language';
import type { SearchIndex } from '../index/search-index';
import { directionOf } from '../index/vector-search';
import { DerivedValues, type SourceAccess } from '../sources/derived-values';
import type { Arrangement } from './arrangement';
import { mostCentres, type SourceSketch, TopicCentres } from './centres';
import { byLatest } from './dated-sources';
import type { Subjects } from './subjects';

const passagesPerSketch = 12;
const sourcesPerCentre = 6;
const centresAtOnce = 100;

/** Puts each source in the nearest topic, or starts one with it. All that is stored of a source is its topic's number. */
export class Clustering {
  readonly derived: DerivedValues<number>;
  readonly #index: SearchIndex;
  readonly #members = new Map<number, string[]>();
  /** Topics whose centre has to be recomputed. */
  readonly #stale = new Set<number>();
  #cached?: { centres: TopicCentres; embedder: string };

  constructor(
    parts: SourceAccess,
    private readonly subjects: Subjects,
    private readonly arrangement: Arrangement,
    private readonly models: Models,
  ) {
    this.#index = parts.index;
    this.derived = new DerivedValues(parts, {
      table: 'topics',
      version: 1,
      isReady: () => parts.index.isEmbedded(),
      appliesTo: () => true,
      derive: (source, earlier) => this.#place(source, earlier),
    });
    this.derived.watch((sourceId, before, after) => {
      if (before === after) return;
      if (before !== undefined) {
        const members = this.#members.get(before) ?? [];
        members.splice(members.indexOf(sourceId), 1);
        if (members.length === 0) this.#members.delete(before);
        this.moved(before);
      }
      if (after !== undefined && !this.#members.get(after)?.push(sourceId)) this.#members.set(after, [sourceId]);
    });
  }

  topicOf(sourceId: string): number | undefined {
    const placed = this.arrangement.edits.placed[sourceId];
    return placed === undefined ? this.derived.get(sourceId) : (placed ?? undefined);
  }

  /** The sources of each topic, with the user's edits. */
  members(topics: Iterable<number> = this.#all()): Map<number, string[]> {
    const { placed } = this.arrangement.edits;
    const members = new Map<number, string[]>();
    for (const topic of topics)
      members.set(topic, this.#members.get(topic)?.filter((id) => placed[id] === undefined) ?? []);
    for (const [id, topic] of Object.entries(placed)) if (topic !== null) members.get(topic)?.push(id);
    return members;
  }

  /** Call when sources have left or entered a topic other than by being clustered. */
  moved(topic: number): void {
    if (this.#cached) this.#stale.add(topic);
  }

  #all(): number[] {
    return [...this.#members.keys(), ...Object.keys(this.arrangement.edits.topics).map(Number)];
  }

  #sketch(sourceId: string): SourceSketch {
    const vectors = this.#index.vectorsOf(sourceId).filter((vector) => vector !== undefined);
    const sample = vectors.filter((_, at) => at % Math.ceil(vectors.length / passagesPerSketch) === 0);
    return { vector: sample.length > 0 ? directionOf(sample) : undefined, subjects: this.subjects.in(sourceId) };
  }

  async #centres(): Promise<TopicCentres> {
    const { embedder } = this.models;
    const cached = this.#cached?.embedder === embedder ? this.#cached : { centres: new TopicCentres(), embedder };
    const due = [...this.members(cached === this.#cached ? this.#stale : undefined)].map(([topic, ids]) => ({
      topic,
      sources: byLatest(ids, this.#index),
    }));
    this.#cached = cached;
    this.#stale.clear();
    const monthMs = 30 * dayMs;
    const claim = ({ sources }: (typeof due)[number]): number =>
      sources[0] ? sources[0].at + monthMs * Math.log2(sources.length) : 0;
    for (const { topic } of due) cached.centres.drop(topic);
    for (const [done, { topic, sources }] of due
      .sort((a, b) => claim(a) - claim(b))
      .slice(-mostCentres)
      .entries()) {
      if (done % centresAtOnce === centresAtOnce - 1) await new Promise((resume) => setTimeout(resume));
      for (const { id } of sources.slice(0, sourcesPerCentre).reverse())
        cached.centres.join(topic, this.#sketch(id), sources.length);
    }
    return cached.centres;
  }

  async #place({ id, title, turns }: Source, earlier: number | undefined): Promise<number> {
    const centres = await this.#centres();
    const sketch = this.#sketch(id);
    // Use subjects alone for text that the model cannot read: to an English model it all looks alike.
    if (!this.models.multilingual && isForeign(languageOf(`${title} ${turns[0]?.text.slice(0, 600)}`)))
      sketch.vector = undefined;
    const sizeOf = (topic: number): number => this.#members.get(topic)?.length ?? 0;
    const alone = earlier !== undefined && sizeOf(earlier) === 1 ? earlier : undefined;
    const topic =
      this.arrangement.edits.placed[id] ?? centres.nearest(sketch, alone) ?? alone ?? (hashOf(id) >>> 2 || 1);
    if (topic !== earlier) centres.join(topic, sketch, sizeOf(topic) + 1);
    else this.moved(topic);
    return topic;
  }
}
