import type { CapturedTurn } from '../../../core/capture';
import { wordingOf } from '../../../core/text/wording';
import { deliver } from '../../../protocol/deliver';
import type { RouteInput } from '../../../protocol/routes';
import { longestTurn, turnBatchesOf } from '../batches';
import type { TurnRun } from '../read-chat';
import { ReportedTurns } from '../reported-turns';
import { type LastSend, placeOfSent } from '../sent-prompt';
import type { ChatReport } from './reports';

/** What a capture says besides its turns. */
export type CaptureHeading = Pick<RouteInput<'captureChat'>, 'readAt' | 'title' | 'app' | 'thread' | 'outcome'>;

/** A turn that was said during a pause is recognised again by this much of its start. */
const withheldLength = 20_000;

/** One at a time, so that a retried capture cannot land on top of a newer one. */
let sending: Promise<unknown> = Promise.resolve();

function inTurn<Result>(send: () => Promise<Result>): Promise<Result> {
  const result = sending.then(send);
  sending = result;
  return result;
}

/** One visit to one chat. It sends the background the turns that are new or changed. */
export class ChatVisit {
  readonly beganAt: number = Date.now();
  readonly #reported = new ReportedTurns();
  readonly #reports = new Map<string, string>();
  #lastLook = new Set<string>();
  #hasCut = false;

  constructor(private readonly onRefused: () => unknown) {}

  noteWriting(): void {
    this.#reported.noteWriting();
  }

  /** Records the page's texts, and returns a test of whether a text was also there at the previous call. */
  look(texts: string[]): (text: string) => boolean {
    const last = this.#lastLook;
    this.#lastLook = new Set(texts);
    return (text) => last.has(text);
  }

  /**
   * Marks a first prompt that was edited or given a new id as replacing the earlier one. The memory cannot infer that,
   * since no turn comes before it.
   */
  #withOpeningLinked(turns: CapturedTurn[], send: LastSend | undefined): CapturedTurn[] {
    const [first, opening] = [turns[0], this.#reported.opening()];
    if (!first || !opening || first.gapBefore || turns.some(({ id }) => id === opening.id)) return turns;
    const wasEdited = send?.isEdit && wordingOf(send.text) === wordingOf(first.text);
    const wasRenamed = first.text === opening.text && (send?.at ?? 0) < opening.seenAt;
    return wasEdited || wasRenamed ? turns.with(0, { ...first, replaces: opening.id }) : turns;
  }

  async #send(
    heading: CaptureHeading,
    batch: TurnRun & Pick<RouteInput<'captureChat'>, 'at' | 'precedes' | 'follows'>,
  ): Promise<boolean> {
    const outcome = heading.outcome ?? (this.#hasCut ? 'too-long' : undefined);
    const isKept = await deliver('captureChat', { ...heading, ...batch, outcome });
    if (isKept === undefined) await deliver('reportOutcome', { readAt: heading.readAt, outcome: 'not-saved' });
    return isKept === true;
  }

  /** `fromEnd` is how far the page is scrolled from its end. */
  async submit(
    heading: CaptureHeading,
    run: TurnRun,
    { send, fromEnd }: { send?: LastSend; fromEnd?: number } = {},
  ): Promise<void> {
    const reported = this.#reported;
    const sent = placeOfSent(run.turns, send);
    const turns = this.#withOpeningLinked(run.turns, send).map((turn, at) =>
      at === sent ? { ...turn, sentAt: send?.at } : turn,
    );
    if (!reported.hasChanges(heading.title, turns)) return;
    const news = reported.changedAmong(turns);
    this.#hasCut ||= news.some(({ text }) => text.length > longestTurn);
    const changed = new Set([...news, ...reported.relinkedAmong(turns)].map(({ id }) => id));
    const neighbours = reported.neighboursOf(fromEnd);
    const { at, turns: dated } = reported.enter(heading.title, turns, Date.now(), fromEnd);
    const batches = turnBatchesOf({ ...run, turns: dated });
    const due = batches.filter((batch) => batch === batches.at(-1) || batch.turns.some(({ id }) => changed.has(id)));
    const kept = await Promise.all(
      due.map((batch) => inTurn(() => this.#send(heading, { ...batch, ...neighbours, at }))),
    );
    if (kept.every(Boolean)) return;
    reported.retract(news);
    await this.onRefused();
  }

  /** `isNew`: it was seen being written. */
  submitReport(readAt: string, report: ChatReport, isNew: boolean): void {
    if (this.#reports.get(report.title) === report.text) return;
    this.#reports.set(report.title, report.text);
    void inTurn(() => deliver('captureReport', { readAt, ...report, isNew, at: Date.now() }));
  }

  /** Keeps turns that were said during a pause out of the memory for good. */
  withhold({ readAt, app }: CaptureHeading, said: CapturedTurn[]): void {
    const turns = said.map(({ id, author, text, gapBefore }) => ({
      id,
      author,
      gapBefore,
      text: text.slice(0, withheldLength),
    }));
    for (const batch of turnBatchesOf({ turns }))
      void inTurn(() => deliver('withholdTurns', { readAt, app, turns: batch.turns }));
  }
}
