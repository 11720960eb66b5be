import { Cleaning } from '../memory/cleaning/cleaning';
import type { Memory } from '../memory/memory';
import { isQuotaError } from '../memory/store/database';
import { stayAwakeFor } from '../platform/firefox';
import type { EngineEvent } from './channels';

/** Longer than the gap between two batches of an import. */
const importPauseMs = 2_000;
/** Longer than the gap between two keystrokes. */
const searchPauseMs = 600;

function describe(error: unknown): string {
  return `New memories are waiting to be saved. ${isQuotaError(error) ? 'The disk is full.' : (error as Error).message}`;
}

/** The work that nobody waits for. Every step can be cut short and done again. */
export class Upkeep {
  problem?: string;
  rebuilding?: number;
  #isCatchingUp = false;
  #more = false;
  #quietUntil = 0;
  readonly #cleaning: Cleaning;

  constructor(
    private readonly memory: Memory,
    private readonly announce: (event: EngineEvent) => void,
  ) {
    this.#cleaning = new Cleaning(memory);
  }

  async start(): Promise<void> {
    await this.drainInbox();
    await this.#attempt(() =>
      this.memory.repair((done, total) => {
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
      const { entries, damaged } = await this.memory.drainInbox();
      if (entries === 0) return;
      this.problem = damaged > 0 ? `${damaged} of the new memories could not be read from the disk.` : undefined;
      this.changed();
    });
  }

  /** Call after any change to sources. */
  changed(): void {
    this.announce('sources');
    void this.#attempt(() => this.memory.compact({ purge: false }));
    void this.catchUp();
  }

  /** Call after a batch of an import. Embedding would take the processor from it, and so waits for its end. */
  imported(): void {
    this.standBack(importPauseMs);
    this.changed();
  }

  /** Call when the user waits for an answer, which shares this thread. */
  standBack(ms: number = searchPauseMs): void {
    this.#quietUntil = Math.max(this.#quietUntil, performance.now() + ms);
  }

  readonly #isQuiet = (): boolean => performance.now() < this.#quietUntil;

  async expire(): Promise<void> {
    await this.#attempt(async () => {
      let hasExpired = false;
      while (await this.memory.expireNext()) hasExpired = true;
      if (hasExpired) await this.purge().then(() => this.changed());
    });
  }

  purge(): Promise<void> {
    return this.#attempt(() => this.memory.compact({ purge: true }));
  }

  /** Cleans, derives and embeds until nothing waits or the model fails, which the model's own state reports. */
  async catchUp(): Promise<void> {
    this.#more = true;
    if (this.#isCatchingUp) return;
    this.#isCatchingUp = true;
    while (this.#more) {
      while (this.#isQuiet()) await new Promise((wake) => setTimeout(wake, this.#quietUntil - performance.now()));
      this.#more = false;
      const cleaning = await stayAwakeFor(this.#cleaning.cleanNext()).catch(() => 'idle');
      if (cleaning === 'cleaned') this.announce('sources');
      const derived = await stayAwakeFor(this.memory.deriveNext(this.#isQuiet)).catch(() => false);
      if (derived) this.announce('derived');
      const embedded = await stayAwakeFor(this.memory.embedNext()).catch(() => false);
      if (cleaning !== 'idle' || derived || embedded) this.#more = true;
      this.announce('status');
    }
    this.#isCatchingUp = false;
  }

  async #attempt(step: () => Promise<void>): Promise<void> {
    await stayAwakeFor(step()).catch((error) => {
      this.problem = describe(error);
      this.announce('status');
    });
  }
}
