import type { Draft, Suggestions } from '../../core/suggestions/suggestion';
import { withoutBlocks } from '../../core/suggestions/without-blocks';

/** Suggestions for this share of a message stand in for those that Send cannot wait for. */
const enoughOfDraft = 0.7;
const freshMs = 80;

const ownWords = (draft: Draft): Draft => ({ ...draft, text: withoutBlocks(draft.text).trim() });

/** Keeps suggestions up with a draft: one request at a time, and then only for the newest words. */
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

  /** A block of context that comes or goes changes no suggestion. */
  update(draft: Draft): void {
    const [was, is] = [ownWords(this.draft), ownWords(draft)];
    this.draft = draft;
    this.#isAsked &&= was.text === is.text;
    if (JSON.stringify(was) !== JSON.stringify(is)) this.refresh();
    else this.onChange();
  }

  /** The best that there is, even where none seems needed, until the words change. */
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
