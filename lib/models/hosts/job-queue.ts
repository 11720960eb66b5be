/** In the order in which they are served. */
const kinds = ['query', 'rerank', 'passages'] as const;
export type JobKind = (typeof kinds)[number];

/** Long enough to bridge the gap between two keystrokes. */
export const passagePauseMs = 300;
/** The longest that searches can hold up the embedding of passages. */
export const longestPassagePauseMs = 2_000;

/** Runs one job at a time, the most urgent first. After a search's job, passages wait a moment for its next. */
export class JobQueue {
  readonly #jobs: Record<JobKind, (() => Promise<void>)[]> = { query: [], rerank: [], passages: [] };
  #running = false;
  #searchedAt = Number.NEGATIVE_INFINITY;
  #passagesWaitSince = 0;
  #wakeTimer?: ReturnType<typeof setTimeout>;

  add<Result>(kind: JobKind, job: () => Promise<Result>): Promise<Result> {
    if (kind === 'passages') this.#passagesWaitSince = performance.now();
    return new Promise((resolve, reject) => {
      this.#jobs[kind].push(() => job().then(resolve, reject));
      void this.#work();
    });
  }

  async #work(): Promise<void> {
    const kind = kinds.find((candidate) => this.#jobs[candidate].length > 0);
    if (this.#running || !kind) return;
    clearTimeout(this.#wakeTimer);
    const resumeAt = Math.min(this.#searchedAt + passagePauseMs, this.#passagesWaitSince + longestPassagePauseMs);
    if (kind === 'passages' && resumeAt > performance.now()) {
      this.#wakeTimer = setTimeout(() => this.#work(), resumeAt - performance.now());
      return;
    }
    this.#running = true;
    await this.#jobs[kind].shift()?.();
    if (kind !== 'passages') this.#searchedAt = performance.now();
    this.#running = false;
    void this.#work();
  }
}
