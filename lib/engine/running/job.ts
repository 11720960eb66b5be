export type JobStatus = { name: 'backup' | 'export' | 'check' | 'restore' | 'examples' | 'training'; done: number };

const announceEveryMs = 200;

/** Runs one long task at a time that the user is waiting for, with progress and Cancel. */
export class Job {
  status?: JobStatus;
  #cancel?: AbortController;

  constructor(private readonly onChange: () => void) {}

  /** `work` reports its progress, and that call throws once the user has cancelled. */
  async run<Result>(work: (report: (status: JobStatus) => void) => Promise<Result>): Promise<Result> {
    if (this.#cancel) throw new Error('A backup, export or restore is already running.');
    const cancel = new AbortController();
    this.#cancel = cancel;
    let announced = Number.NEGATIVE_INFINITY;
    try {
      return await work((status) => {
        cancel.signal.throwIfAborted();
        this.status = status;
        if (performance.now() - announced < announceEveryMs) return;
        announced = performance.now();
        this.onChange();
      });
    } finally {
      this.#cancel = undefined;
      this.status = undefined;
      this.onChange();
    }
  }

  cancel(): void {
    const isPartial = this.status?.name === 'restore';
    this.#cancel?.abort(
      new Error(isPartial ? 'Cancelled. What was restored so far stays.' : 'Cancelled. Nothing was changed.'),
    );
  }
}
