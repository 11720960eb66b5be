import { unlessAborted } from '../../../core/async/deadline';
import type { Models } from '../../../core/model-calls';
import { longHashOf } from '../../../core/text/hash';
import type { EmbeddedTexts } from './by-meaning';

/** About 15 MB. */
const vectorsKept = 10_000;
/** The timeout for one text, long enough for the model to load. */
const patienceMs = 10_000;

/** Embeds sentences, and keeps the latest vectors without their texts: an item is judged again at each pause in typing. */
export class SentenceVectors {
  readonly #kept = new Map<number, Float32Array>();

  constructor(private readonly models: Models) {}

  /** The vectors of `texts`. Once the model fails or stalls, or `signal` aborts, only cached ones are returned. */
  async of(texts: Iterable<string>, signal?: AbortSignal): Promise<EmbeddedTexts> {
    const models = this.models;
    const { embedder, multilingual } = models;
    const vectors = new Map<string, Float32Array>();
    let isWorking = true;
    for (const text of new Set(texts)) {
      const key = longHashOf(`${embedder}\n${text}`);
      let vector = this.#kept.get(key);
      if (!vector && isWorking) {
        const deadline = AbortSignal.any([AbortSignal.timeout(patienceMs), ...(signal ? [signal] : [])]);
        vector = await unlessAborted(deadline, () => models.embedQuery(text));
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
