import { SecretCleaning } from '../../memory/cleaning/cleaning';
import { expireNext } from '../../memory/control/limit-questions';
import type { Memory } from '../../memory/memory';
import type { EngineEvent } from '../../platform/channels';
import { stayAwakeFor } from '../../platform/firefox';
import { isQuotaError } from '../../store/database';

/** Longer than the gap between two batches of an import. */
const importPauseMs = 2_000;
/** Longer than the gap between two keystrokes. */
const searchPauseMs = 600;

/** `reason` may quote the user's text. `code`, the error's class and where it was thrown, never does. */
export type WorkFailure = { work: string; reason: string; code: string };

function failureOf(work: string, error: unknown): WorkFailure {
  const { name = 'Error', message = String(error), stack = '' } = Object(error) as Partial<Error>;
  const place = /[\w.-]+\.[jt]s:\d+:\d+/.exec(stack.replace(message, ''))?.[0];
  return { work, reason: message, code: place ? `${name} at ${place}` : name };
}

function describe(error: unknown): string {
  return `New memories are waiting to be saved. ${isQuotaError(error) ? 'The disk is full.' : (error as Error).message}`;
}

/**
 * Background work: the inbox, time limits, cleaning, deriving and embedding. Every step can be interrupted and
 * repeated.
 */
export class Upkeep {
  /** A sentence for the user on what keeps new captures from being saved, such as a full disk. */
  problem?: string;
  /** The share done, while a damaged index is rebuilt from the sources. */
  rebuilding?: number;
  /** Resolves once the inbox has been taken in and the index is whole. */
  readonly started: Promise<void>;
  readonly #errors = new Map<string, unknown>();
  #isCatchingUp = false;
  #more = false;
  #quietUntil = 0;
  readonly #cleaning: SecretCleaning;

  constructor(
    private readonly memory: Memory,
    private readonly announce: (event: EngineEvent) => void,
  ) {
    this.#cleaning = new SecretCleaning(memory);
    this.started = this.#start();
  }

  /** The background work that is stuck. Each is tried again after the next change. */
  get failures(): WorkFailure[] {
    return [...this.#errors, ...this.memory.derived.failures].map(([work, error]) => failureOf(work, error));
  }

  async #start(): Promise<void> {
    await this.drainInbox();
    await this.#attempt(() =>
      this.memory.indexing.repair((done, total) => {
        this.rebuilding = done / total;
        this.announce('status');
      }),
    );
    if (this.rebuilding !== undefined) this.announce('sources');
    this.rebuilding = undefined;
    await this.expire();
    await this.purge();
    void this.catchUp();
  }

  async drainInbox(): Promise<void> {
    await this.#attempt(async () => {
      const { entries, damaged } = await this.memory.sources.drainInbox();
      if (entries === 0) return;
      this.problem = damaged > 0 ? `${damaged} of the new memories could not be read from the disk.` : undefined;
      this.changed();
    });
  }

  /** Call after any change to sources. */
  changed(): void {
    this.announce('sources');
    void this.#attempt(() => this.memory.indexing.compact({ purge: false }));
    void this.catchUp();
  }

  /** Pauses background work after a batch of an import, so that embedding does not slow the import. */
  pauseForImport(): void {
    this.pauseWork(importPauseMs);
  }

  /** Pauses background work. Call when the user is waiting for an answer on this thread. */
  pauseWork(ms: number = searchPauseMs): void {
    this.#quietUntil = Math.max(this.#quietUntil, performance.now() + ms);
  }

  readonly #isQuiet = (): boolean => performance.now() < this.#quietUntil;

  async expire(): Promise<void> {
    await this.#attempt(async () => {
      let hasExpired = false;
      while (await expireNext(this.memory)) hasExpired = true;
      if (hasExpired) await this.purge().then(() => this.changed());
    });
  }

  purge(): Promise<void> {
    return this.#attempt(() => this.memory.indexing.compact({ purge: true }));
  }

  /** Cleans, derives and embeds until nothing waits, or all that waits fails. */
  async catchUp(): Promise<void> {
    this.#more = true;
    if (this.#isCatchingUp) return;
    this.#isCatchingUp = true;
    while (this.#more) {
      while (this.#isQuiet()) await new Promise((wake) => setTimeout(wake, this.#quietUntil - performance.now()));
      this.#more = false;
      const cleaning = (await this.#noting('removing secrets', this.#cleaning.cleanNext())) ?? 'idle';
      if (cleaning === 'cleaned') this.announce('sources');
      // The memory notes these errors itself, part by part.
      const derived = await stayAwakeFor(this.memory.derived.deriveNext(this.#isQuiet)).catch(() => false);
      if (derived) this.announce('derived');
      const embedded = await this.#noting('search by meaning', this.memory.indexing.embedNext());
      if (cleaning !== 'idle' || derived || embedded) this.#more = true;
      this.announce('status');
    }
    this.#isCatchingUp = false;
  }

  /** The step's result, or undefined if it fails. The error is listed in `failures` until that work next succeeds. */
  async #noting<Result>(work: string, step: Promise<Result>): Promise<Result | undefined> {
    try {
      const result = await stayAwakeFor(step);
      this.#errors.delete(work);
      return result;
    } catch (error) {
      this.#errors.set(work, error);
      return undefined;
    }
  }

  async #attempt(step: () => Promise<void>): Promise<void> {
    await stayAwakeFor(step()).catch((error) => {
      this.problem = describe(error);
      this.announce('status');
    });
  }
}
