import {
  bytesOf,
  defaultEmbedder,
  type EmbeddingModel,
  modelFilesOf,
  multilingualEmbedder,
} from '../../core/model-catalogue';
import { removeAddedFiles, writeAddedFile } from '../../models/added-files';
import { fromFolder, fromHub, readVerified } from '../../models/supply';
import { sealedSetting } from '../../store/sealed-setting';
import type { Store } from '../../store/store';

export type LanguagesStatus = {
  /** The multilingual model is in use. */
  multilingual: boolean;
  /** The user does not want it offered. */
  declined: boolean;
  /** The share of its files that has arrived, while it is being added. */
  adding?: number;
  /** Why adding it failed. */
  problem?: string;
};

type LanguagesChoice = Pick<LanguagesStatus, 'multilingual' | 'declined'>;

const languagesSetting = sealedSetting<LanguagesChoice>('languages', { multilingual: false, declined: false });

type LanguagesParts = {
  store: Store;
  /** Rejects if the model does not work on this device. */
  tryOut(model: EmbeddingModel): Promise<void>;
  use(model: EmbeddingModel): Promise<void>;
  onChange(): void;
};

/** The user's choice between the bundled English embedder and the multilingual one, whose files this adds and removes. */
export class Languages {
  #adding?: { cancel: AbortController; done: number };
  #problem?: string;
  #lastChange: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly parts: LanguagesParts,
    private choice: LanguagesChoice,
  ) {}

  static async open(parts: LanguagesParts): Promise<Languages> {
    const choice = await languagesSetting.read(parts.store);
    // Remove files that a crash may have left. A failure here must not stop the memory from opening.
    if (!choice.multilingual) await removeAddedFiles(multilingualEmbedder).catch(() => undefined);
    return new Languages(parts, choice);
  }

  get model(): EmbeddingModel {
    return this.choice.multilingual ? multilingualEmbedder : defaultEmbedder;
  }

  get status(): LanguagesStatus {
    return { ...this.choice, adding: this.#adding?.done, problem: this.#problem };
  }

  /** Nothing changes until every file is verified and the model has run. A failure shows in `status`. */
  async add(folder?: File[]): Promise<void> {
    if (this.#adding || this.choice.multilingual) return;
    const adding = { cancel: new AbortController(), done: 0 };
    const { signal } = adding.cancel;
    this.#adding = adding;
    this.#problem = undefined;
    this.parts.onChange();
    await this.#inTurn(async () => {
      try {
        await this.#fetchFiles(folder, signal, (done) => {
          adding.done = done;
          this.parts.onChange();
        });
        await this.parts.tryOut(multilingualEmbedder);
        signal.throwIfAborted();
        await this.#choose({ multilingual: true });
      } catch (error) {
        if (!signal.aborted) this.#problem = (error as Error).message;
        if (!this.choice.multilingual) await removeAddedFiles(multilingualEmbedder);
      } finally {
        this.#adding = undefined;
        this.parts.onChange();
      }
    });
  }

  cancel(): void {
    this.#adding?.cancel.abort();
  }

  /** Goes back to English, and stops offering other languages. */
  remove(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#choose({ multilingual: false, declined: true });
      await removeAddedFiles(multilingualEmbedder);
    });
  }

  decline(): Promise<void> {
    return this.#inTurn(() => this.#choose({ declined: true }));
  }

  #inTurn(change: () => Promise<void>): Promise<void> {
    const result = this.#lastChange.then(change);
    this.#lastChange = result.catch(() => undefined);
    return result;
  }

  async #fetchFiles(folder: File[] | undefined, signal: AbortSignal, report: (done: number) => void): Promise<void> {
    const model = multilingualEmbedder;
    const supply = folder ? fromFolder(model, folder) : fromHub(model, signal);
    let received = 0;
    const percent = (): number => Math.floor((100 * received) / bytesOf(model));
    const onBytes = (count: number): void => {
      signal.throwIfAborted();
      const before = percent();
      received += count;
      if (percent() > before) report(percent() / 100);
    };
    for (const file of modelFilesOf(model))
      await writeAddedFile(model, file, await readVerified(file, supply, onBytes));
  }

  async #choose(change: Partial<LanguagesChoice>): Promise<void> {
    const before = this.model;
    const choice = { ...this.choice, ...change };
    await languagesSetting.write(this.parts.store, choice);
    this.choice = choice;
    if (this.model !== before) await this.parts.use(this.model);
    this.parts.onChange();
  }
}
