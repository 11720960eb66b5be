import { unlessAborted } from '../../core/async/deadline';
import type { Models } from '../../core/model-calls';
import { longHashOf } from '../../core/text/hash';
import { isForeign, languageOf } from '../../core/text/language';
import type { EncodedText } from '../../learning/classifier';

export type Encode = (text: string) => Promise<EncodedText | undefined>;

const vectorsKept = 256;

/** Embeds texts, and caches the latest vectors by hash: the same turns and sentences recur at each pause in typing. */
export class CachedEncoder {
  readonly #vectors = new Map<number, Float32Array>();

  /**
   * Returns an encoder. It gives undefined for a language that the model lacks, once the model has failed, or after
   * `signal` aborts.
   */
  using(models: Models, signal: AbortSignal): Encode {
    const { embedder: encoder, multilingual } = models;
    let hasFailed = false;
    return async (text) => {
      if (!multilingual && isForeign(languageOf(text))) return undefined;
      const key = longHashOf(`${encoder}\n${text}`);
      const values =
        this.#vectors.get(key) ?? (hasFailed ? undefined : await unlessAborted(signal, () => models.embedQuery(text)));
      hasFailed ||= !values;
      if (!values || models.embedder !== encoder) return undefined;
      this.#vectors.delete(key);
      this.#vectors.set(key, values);
      for (const old of [...this.#vectors.keys()].slice(0, -vectorsKept)) this.#vectors.delete(old);
      return { encoder, values };
    };
  }
}
