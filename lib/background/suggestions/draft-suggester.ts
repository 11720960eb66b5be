import type { Draft, Suggestions } from '../../core/suggestions/suggestion';
import { withoutBlocks } from '../../core/suggestions/without-blocks';

/** On Send, suggestions that were made for at least this share of the message are used if newer ones are not ready. */
const enoughOfDraft = 0.7;
/** How long Send waits for newer suggestions when it has usable ones. */
const freshMs = 80;

const ownWords = (draft: Draft): Draft => ({ ...draft, text: withoutBlocks(draft.text).trim() });

/**
 * Keeps suggestions up to date with a draft. It has one request in flight at most, and then asks for the newest text
 * only.
 */
export class DraftSuggester {
  draft: Draft = { text: '', turns: [] };
  failure?: string;
  #isAsked = false;
  #isStale = false;
  #ready?: { text: string; suggestions: Suggestions };
  #working?: Promise<void>;

  constructor(
    private readonly suggest: (draft: Draft, asked: boolean) => Promise<Suggestions>,
    private readonly onChange: () => void,
  ) {}

  get suggestions(): Suggestions | undefined {
    return this.#ready?.suggestions;
  }

  get isPending(): boolean {
    return this.#working !== undefined;
  }

  /** Adding or removing a block of context does not count as a change of the draft. */
  update(draft: Draft): void {
    const [was, is] = [ownWords(this.draft), ownWords(draft)];
    this.draft = draft;
    this.#isAsked &&= was.text === is.text;
    if (JSON.stringify(was) !== JSON.stringify(is)) this.refresh();
    else this.onChange();
  }

  /**
   * For when the user asks for suggestions. Returns the best ones even if the draft seems to need none, and does so
   * until the text changes.
   */
  async ask(draft: Draft): Promise<Suggestions | undefined> {
    this.draft = draft;
    this.#isAsked = true;
    this.refresh();
    await this.#working;
    return this.suggestions;
  }

  refresh(): void {
    this.#isStale = this.#isWanted();
    if (this.#isStale) this.#working ??= this.#work();
    else [this.#ready, this.failure] = [undefined, undefined];
    this.onChange();
  }

  /** The suggestions for a message that is being sent. Undefined if none were made for most of its text. */
  async forSend(draft: Draft): Promise<Suggestions | undefined> {
    this.update(draft);
    const { text } = ownWords(draft);
    const close = (): Suggestions | undefined => {
      const readyText = this.#ready?.text ?? '';
      return text.startsWith(readyText) && readyText.length >= text.length * enoughOfDraft
        ? this.suggestions
        : undefined;
    };
    const patience = close() ? [new Promise((resolve) => setTimeout(resolve, freshMs))] : [];
    await Promise.race([this.#working, ...patience]);
    return close();
  }

  #isWanted(): boolean {
    return this.#isAsked || ownWords(this.draft).text !== '';
  }

  async #work(): Promise<void> {
    while (this.#isStale) {
      this.#isStale = false;
      const draft = ownWords(this.draft);
      const [answer] = await Promise.allSettled([this.suggest(draft, this.#isAsked)]);
      if (!this.#isWanted()) break;
      this.#ready = answer.status === 'fulfilled' ? { text: draft.text, suggestions: answer.value } : undefined;
      this.failure = answer.status === 'rejected' ? String(answer.reason?.message ?? answer.reason) : undefined;
      if (this.#isStale) this.onChange();
    }
    this.#working = undefined;
    this.onChange();
  }
}
