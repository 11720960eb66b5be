import type { CapturedTurn } from '../../../core/capture';
import { answerIdOf } from '../../../core/turns/turn-ids';
import { type DrawnAnswer, readAnswer, type Surroundings, surroundingsOf } from './answer';
import { endsSentence } from './answer-lines';
import { type Bookmark, bookmarkOf, type Echo, findEcho } from './echo';
import type { Piece } from './page-text';

/** How long an answer must stand still to count as finished. */
const quietMs = { afterSign: 700, afterSentence: 3_000, midSentence: 6_000, whileAnimated: 10_000, whileBusy: 120_000 };

/** A message that the user sent, and its answer as it streams in. */
export class WatchedExchange {
  readonly #id = `sent-${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  readonly #around: Surroundings;
  #mark: Bookmark;
  #answer?: DrawnAnswer;
  #changedAt = 0;
  #isBusy = false;
  /** The page showed that it was at work while the answer grew, so it also shows when that ends. */
  #hasSign = false;
  #finished = '';

  constructor(
    private readonly prompt: string,
    before: Piece[],
    now: Piece[],
    echo: Echo,
  ) {
    this.#mark = bookmarkOf(now, prompt, echo);
    this.#around = surroundingsOf(before, now, echo);
  }

  /** Reads the answer again, up to the piece at `limit`. Returns the piece at which this exchange begins. */
  look(page: { pieces: Piece[]; limit: number; isBusy: boolean; isAnimated: boolean }, now: number): number {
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

  /** An answer that a virtual list has partly unloaded stays as it was. */
  #isNews(): boolean {
    return !this.#finished.includes(this.#answer?.text ?? '');
  }

  #finish(): void {
    if (this.#isNews()) this.#finished = this.#answer?.text ?? '';
  }

  /** Call when the chat is left: an answer that looks complete has no more time to stand still. */
  leave(): void {
    if (!this.#isBusy && endsSentence(this.#answer?.text ?? '')) this.#finish();
  }

  /** Text has come that is not yet taken for finished. */
  get isWaiting(): boolean {
    return this.#isNews();
  }

  isShownIn(pieces: Piece[]): boolean {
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
