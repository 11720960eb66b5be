import type { CapturedTurn } from '../memory/capture';

/** What a page has handed in during one visit to a chat. */
export class Ledger {
  readonly #texts = new Map<string, string>();
  #title = '';
  #lastTurnId?: string;
  #writtenAt?: number;

  /** The turns that were not handed in, or not with this text. */
  newsAmong(turns: CapturedTurn[]): CapturedTurn[] {
    return turns.filter(({ id, text }) => this.#texts.get(id) !== text);
  }

  hasNews(title: string, turns: CapturedTurn[]): boolean {
    return turns.length > 0 && (title !== this.#title || this.newsAmong(turns).length > 0);
  }

  /** Call while an answer streams: the next turns are being written, wherever in the chat they land. */
  noteWriting(): void {
    this.#lastTurnId = undefined;
  }

  /**
   * Returns the capture's time: when the visit began or the chat last grew. A new title, or older turns that scroll into
   * view, leave it as it was, so they do not bring back a chat that has been forgotten since.
   */
  enter(title: string, turns: CapturedTurn[], now: number): number {
    const news = this.newsAmong(turns);
    const end = turns.findIndex(({ id }) => id === this.#lastTurnId);
    const hasGrown = end >= 0 ? this.newsAmong(turns.slice(end)).length > 0 : !this.#lastTurnId && news.length > 0;
    if (hasGrown || this.#writtenAt === undefined) {
      this.#writtenAt = now;
      this.#lastTurnId = turns.at(-1)?.id;
    }
    this.#title = title;
    for (const { id, text } of news) this.#texts.set(id, text);
    return this.#writtenAt;
  }

  /** Call when a capture was refused. */
  retract(turns: CapturedTurn[]): void {
    for (const { id } of turns) this.#texts.delete(id);
  }
}
