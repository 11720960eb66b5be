import type { Models } from '../../core/model-calls';
import { isPleasantry, passagesOf, type Source } from '../../core/source';
import { isForeign, languageOf } from '../../core/text/language';
import { turnsAskedToRemember } from '../../core/turns/remember-this';
import type { Kernel } from '../index/kernel';
import { entryAt } from '../index/loaded-segment';
import type { SearchIndex } from '../index/search-index';
import type { IndexEntry } from '../index/segment';
import { strengthInputsOf } from '../index/strength-inputs';
import type { DerivedPart } from '../sources/derived-part';
import { DerivedValues, type SourceAccess } from '../sources/derived-values';
import { informativeness } from './informative';
import { noveltiesOf } from './novelty';
import { choiceOf, type Merit, meritsOf, packMeasures, scoreOf, unpackMeasures } from './score';
import informativenessModel from './weights.json';

/** The packed measures of a source's passages, and the earlier sources that it repeats. */
type MeasuredSource = { passages: number[]; repeats: string[] };

const unmeasured = packMeasures({ informative: 0.4, novel: 0.5, relevant: 0.3 });

/** How much each passage matters. A passage is scored once it has its vector, and has an average score until then. */
export class Salience {
  readonly derived: DerivedValues<MeasuredSource>;
  readonly #index: SearchIndex;
  /** A cache, since shortening asks for every source's score each day. */
  readonly #scores = new WeakMap<number[], { closeness: number; score: number }>();
  readonly #repeatedBy = new Map<string, Set<string>>();

  constructor(
    parts: SourceAccess,
    private readonly kernel: Kernel,
    private readonly models: Models,
  ) {
    this.#index = parts.index;
    this.derived = new DerivedValues(parts, {
      table: 'salience',
      version: 1,
      isReady: () => parts.index.isEmbedded(),
      appliesTo: ({ kind }) => kind !== 'link',
      derive: (source) => this.#measure(source),
    });
    this.derived.watch((id, before, after) => {
      for (const repeated of before?.repeats ?? []) this.#repeatedBy.get(repeated)?.delete(id);
      for (const repeated of after?.repeats ?? [])
        this.#repeatedBy.set(repeated, (this.#repeatedBy.get(repeated) ?? new Set<string>()).add(id));
    });
  }

  /** What makes the passage that holds `quote` matter. */
  meritsOf(source: Source, quote: string): Merit[] {
    const ordinal = passagesOf(source).findIndex(({ text }) => text.includes(quote));
    return this.ofPassages(source)[Math.max(0, ordinal)]?.merits ?? [];
  }

  get derivedParts(): DerivedPart[] {
    return [this.derived.asPart('what matters')];
  }

  async #measure(source: Source): Promise<MeasuredSource> {
    const { embedder, multilingual } = this.models;
    const place = this.#index.placeOf(source.id);
    const passages = passagesOf(source);
    const vectors = this.#index.vectorsOf(source.id);
    if (!place || passages.some((passage, at) => !vectors[at] && !isPleasantry(source, passage)))
      throw new Error('The source is still being embedded.');
    // To an English model all text in another language looks alike, and so would seem a repeat.
    const understood = passages.map(({ text }, at) =>
      multilingual || !isForeign(languageOf(text)) ? vectors[at] : undefined,
    );
    const novelties = await noveltiesOf(entryAt(place), understood, this.#index, this.kernel);
    const weights = new Map<string, number>();
    const measured = passages.map(({ text, turn }, at) => {
      const { novel = 1, relevant = 0.3, repeats } = novelties[at] ?? {};
      const isOwn = turn.author === 'self';
      const readable = embedder === informativenessModel.encoder ? vectors[at] : undefined;
      const informative = vectors[at] ? informativeness(text, isOwn, readable, informativenessModel.network) : 0;
      // A source repeats another if half of its passages do, or one informative statement of the user's. A shared
      // footer is not enough.
      if (repeats) weights.set(repeats, (weights.get(repeats) ?? 0) + (isOwn ? informative : 1 / passages.length));
      return packMeasures({ informative, novel, relevant });
    });
    return { passages: measured, repeats: [...weights].flatMap(([id, weight]) => (weight >= 0.5 ? [id] : [])) };
  }

  /** The later sources that say what this one says. */
  repeatsOf(sourceId: string): string[] {
    return [...(this.#repeatedBy.get(sourceId) ?? [])];
  }

  /** Halfway between the source's best passage and its mean. */
  ofSource({ id, care: { closeness } }: IndexEntry): number {
    const passages = this.derived.get(id)?.passages ?? [unmeasured];
    const known = this.#scores.get(passages);
    if (known?.closeness === closeness) return known.score;
    const scores = passages.map((packed) => scoreOf(unpackMeasures(packed), closeness));
    const score = (scores.reduce((a, b) => Math.max(a, b)) + scores.reduce((a, b) => a + b) / scores.length) / 2;
    this.#scores.set(passages, { closeness, score });
    return score;
  }

  /** Each of the source's passages, from 0 to 1, and the reasons for that. */
  ofPassages(source: Source): { score: number; merits: Merit[] }[] {
    const { closeness, uses } = strengthInputsOf(source);
    const arrived = source.shortened ? undefined : this.derived.get(source.id)?.passages;
    const habits: Merit[] = [];
    if (source.visits.length > 1 || this.repeatsOf(source.id).length > 0) habits.push('revisited');
    if (uses > 0) habits.push('used');
    const asked = turnsAskedToRemember(source.turns);
    return passagesOf(source).map((passage, at) => {
      const measures = unpackMeasures(arrived?.[at] ?? unmeasured);
      const choice = choiceOf(source, passage, asked);
      const merits = [...(choice ? [choice] : meritsOf(measures, passage, closeness)), ...habits];
      return { score: choice ? 1 : scoreOf(measures, closeness), merits };
    });
  }
}
