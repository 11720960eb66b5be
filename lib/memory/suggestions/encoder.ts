import { within } from '../../core/async/deadline';
import { digest } from '../../core/fact-meaning/meaning';
import type { Models } from '../../core/model-calls';
import { isForeign, languageOf } from '../../core/text/language';
import type { Encoded } from '../../learning/classifier';

export type Encode = (text: string) => Promise<Encoded | undefined>;

const vectorsKept = 256;

/** Keeps the latest vectors, without their texts: the turns and sentences of one pause in typing return at the next. */
export class Encoder {
  readonly #vectors = new Map<number, Float32Array>();

  /** Gives nothing for a text that the model cannot read, once the model has failed, or after `signal` aborts. */
  using(models: Models, signal: AbortSignal): Encode {
    const { embedder: encoder, multilingual } = models;
    let hasFailed = false;
    return async (text) => {
      if (!multilingual && isForeign(languageOf(text))) return undefined;
      const key = digest(`${encoder}\n${text}`);
      const values =
        this.#vectors.get(key) ?? (hasFailed ? undefined : await within(signal, () => models.embedQuery(text)));
      hasFailed ||= !values;
      if (!values || models.embedder !== encoder) return undefined;
      this.#vectors.delete(key);
      this.#vectors.set(key, values);
      for (const old of [...this.#vectors.keys()].slice(0, -vectorsKept)) this.#vectors.delete(old);
      return { encoder, values };
    };
  }
}
