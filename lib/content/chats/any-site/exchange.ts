import type { CapturedTurn } from '../../../core/capture';
import { answerIdOf } from '../../../core/turns/turn-ids';
import { type DrawnAnswer, readAnswer, type SurroundingText, surroundingsOf } from './answer';
import { endsSentence } from './answer-lines';
import { bookmarkOf, type EchoBookmark, findEcho, type PromptEcho } from './echo';
import type { TextPiece } from './page-text';

/** How long an answer must stay unchanged to count as finished. */
const quietMs = { afterSign: 700, afterSentence: 3_000, midSentence: 6_000, whileAnimated: 10_000, whileBusy: 120_000 };

/** A message that the user sent, and its answer as it streams in. */
export class WatchedExchange {
  readonly #id = `sent-${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  readonly #around: SurroundingText;
  #mark: EchoBookmark;
  #answer?: DrawnAnswer;
  #changedAt = 0;
  #isBusy = false;
  /** The page showed a busy sign while the answer grew, so the end of that sign marks the end of the answer. */
  #hasSign = false;
  #finished = '';

  constructor(
    private readonly prompt: string,
    before: TextPiece[],
    now: TextPiece[],
    echo: PromptEcho,
  ) {
    this.#mark = bookmarkOf(now, prompt, echo);
    this.#around = surroundingsOf(before, now, echo);
  }

  /** Reads the answer again, up to the piece at `limit`. Returns the piece at which this exchange begins. */
  look(page: { pieces: TextPiece[]; limit: number; isBusy: boolean; isAnimated: boolean }, now: number): number {
    const echo = findEcho(page.pieces.slice(0, page.limit), this.prompt, this.#mark);
    const answer =
      echo && (echo.isSure || !this.#finished) ? readAnswer(page, echo, this.#around, this.#answer) : undefined;
    // Once a later message has pushed this one out of a virtual list, what looks like it is something else.
    const isPushedOut = page.limit < page.pieces.length && !answer?.text;
    this.#isBusy = page.isBusy || (!isPushedOut && answer?.showsProgress === true);
    if (echo && answer && !isPushedOut) {
      this.#mark = bookmarkOf(page.pieces, this.prompt, echo);
      const hasChanged = answer.text !== this.#answer?.text;
      if (hasChanged && this.#answer?.text) this.#hasSign = this.#isBusy || (this.#hasSign && !this.#finished);
      if (hasChanged) this.#changedAt = now;
      this.#answer = answer;
    }
    if (now - this.#changedAt >= this.#quietMs(page.isAnimated)) this.#finish();
    return echo?.start ?? page.limit;
  }

  #quietMs(isAnimated: boolean): number {
    if (this.#isBusy) return quietMs.whileBusy;
    if (isAnimated) return quietMs.whileAnimated;
    if (this.#hasSign) return quietMs.afterSign;
    return endsSentence(this.#answer?.text ?? '') ? quietMs.afterSentence : quietMs.midSentence;
  }

  /**
   * Whether the answer has text beyond what was last taken as finished. A virtual list may have unloaded part of that.
   */
  #hasNewText(): boolean {
    return !this.#finished.includes(this.#answer?.text ?? '');
  }

  #finish(): void {
    if (this.#hasNewText()) this.#finished = this.#answer?.text ?? '';
  }

  /** Call when the user leaves the chat. An answer that ends a sentence is then taken as finished without waiting. */
  leave(): void {
    if (!this.#isBusy && endsSentence(this.#answer?.text ?? '')) this.#finish();
  }

  /** The answer has text that is not yet taken as finished. */
  get isWaiting(): boolean {
    return this.#hasNewText();
  }

  isShownIn(pieces: TextPiece[]): boolean {
    const lines = new Set(this.#answer?.lines.filter((line) => this.#answer?.text.includes(line)));
    return findEcho(pieces, this.prompt, this.#mark) !== undefined || pieces.some(({ text }) => lines.has(text));
  }

  turns(): CapturedTurn[] {
    const prompt: CapturedTurn = { id: this.#id, author: 'self', text: this.prompt };
    return this.#finished
      ? [prompt, { id: answerIdOf(this.#id), author: 'assistant', text: this.#finished }]
      : [prompt];
  }
}
