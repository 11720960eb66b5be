import { within } from '../../../core/async/deadline';
import { digest } from '../../../core/fact-meaning/meaning';
import type { Models } from '../../../core/model-calls';
import type { Embedded } from './by-meaning';

/** About 15 MB. */
const vectorsKept = 10_000;
/** For one text, which may have to wait for the model to load. */
const patienceMs = 10_000;

/** Embeds sentences, and keeps the latest vectors without their texts: an item is judged again at each pause in typing. */
export class SentenceVectors {
  readonly #kept = new Map<number, Float32Array>();

  constructor(private readonly models: Models) {}

  /** Once the model fails or stalls, or `signal` aborts, only what is kept is added. */
  async of(texts: Iterable<string>, signal?: AbortSignal): Promise<Embedded> {
    const models = this.models;
    const { embedder, multilingual } = models;
    const vectors = new Map<string, Float32Array>();
    let isWorking = true;
    for (const text of new Set(texts)) {
      const key = digest(`${embedder}\n${text}`);
      let vector = this.#kept.get(key);
      if (!vector && isWorking) {
        const deadline = AbortSignal.any([AbortSignal.timeout(patienceMs), ...(signal ? [signal] : [])]);
        vector = await within(deadline, () => models.embedQuery(text));
        if (models.embedder !== embedder) vector = undefined;
        isWorking = vector !== undefined;
      }
      if (!vector) continue;
      vectors.set(text, vector);
      this.#kept.delete(key);
      this.#kept.set(key, vector);
      if (this.#kept.size > vectorsKept) this.#kept.delete(this.#kept.keys().next().value as number);
    }
    return { embedder, multilingual, vectors };
  }
}
