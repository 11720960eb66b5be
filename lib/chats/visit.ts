import type { CapturedTurn } from '../memory/capture';
import { wordingOf } from '../memory/ingest/wording';
import { deliver } from '../protocol/deliver';
import type { Input } from '../protocol/routes';
import { Ledger } from './ledger';
import type { Run } from './read-chat';
import type { Report } from './reports';
import { answerIdOf, reportIdOf } from './turns';

/** What a capture says besides its turns. */
export type Heading = Pick<Input<'captureChat'>, 'readAt' | 'title' | 'app' | 'thread' | 'outcome'>;

/** The user's last attempt to send. `isEdit`: it came from another box than the chat's own. */
export type LastSend = { text: string; at: number; isEdit: boolean };

/** One at a time, so that a retried capture cannot land on top of a newer one. */
let sending: Promise<unknown> = Promise.resolve();

function inTurn<Result>(send: () => Promise<Result>): Promise<Result> {
  const result = sending.then(send);
  sending = result;
  return result;
}

/** One stay in one chat: it hands in what is new. */
export class Visit {
  readonly beganAt: number = Date.now();
  readonly #ledger = new Ledger();
  readonly #reports = new Map<string, string>();
  #lastLook = new Set<string>();

  constructor(private readonly onRefused: () => unknown) {}

  noteWriting(): void {
    this.#ledger.noteWriting();
  }

  /** Tells which texts stand as they did at the look before. */
  look(texts: string[]): (text: string) => boolean {
    const last = this.#lastLook;
    this.#lastLook = new Set(texts);
    return (text) => last.has(text);
  }

  /** An opening prompt has no turn before it by which the memory could tell that it was edited or given a new id. */
  #withOpeningLinked(turns: CapturedTurn[], send: LastSend | undefined): CapturedTurn[] {
    const [first, opening] = [turns[0], this.#ledger.opening()];
    if (!first || !opening || first.gapBefore || turns.some(({ id }) => id === opening.id)) return turns;
    const wasEdited = send?.isEdit && wordingOf(send.text) === wordingOf(first.text);
    const wasRenamed = first.text === opening.text && (send?.at ?? 0) < opening.seenAt;
    return wasEdited || wasRenamed ? turns.with(0, { ...first, replaces: opening.id }) : turns;
  }

  async handIn(heading: Heading, run: Run, send?: LastSend): Promise<void> {
    if (!this.#ledger.hasNews(heading.title, run.turns)) return;
    const news = this.#ledger.newsAmong(run.turns);
    const dated = this.#ledger.enter(heading.title, this.#withOpeningLinked(run.turns, send), Date.now());
    if (await inTurn(() => deliver('captureChat', { ...heading, ...run, ...dated }))) return;
    this.#ledger.retract(news);
    await this.onRefused();
  }

  handInReport(readAt: string, report: Report): void {
    if (this.#reports.get(report.title) === report.text) return;
    this.#reports.set(report.title, report.text);
    void inTurn(() => deliver('captureReport', { readAt, ...report, at: Date.now() }));
  }

  /** Keeps what has appeared during a pause out of the memory. */
  withhold({ readAt, app }: Heading, turns: CapturedTurn[], reports: Report[]): void {
    const changed = reports.filter(({ title, text }) => this.#reports.get(title) !== text);
    for (const { title, text } of changed) this.#reports.set(title, text);
    // An answer repeats its prompt, and may finish after the pause has ended.
    const ids = this.#ledger
      .newsAmong(turns)
      .flatMap(({ id, author }) => (author === 'self' ? [id, answerIdOf(id)] : [id]))
      .concat(changed.map(({ title }) => reportIdOf(title)));
    if (ids.length) void inTurn(() => deliver('withholdTurns', { readAt, app, ids }));
  }
}
