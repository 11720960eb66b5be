import type { RerankerSession } from './session';

/**
 * The reranker has a worker of its own, because one error ruins a worker for every model in it. After a failure it
 * refuses at once, until `warmUp`.
 */
export class RerankerHost {
  #session?: Promise<RerankerSession>;
  #failure?: unknown;

  constructor(private readonly open: () => Promise<RerankerSession>) {}

  async load(): Promise<RerankerSession> {
    if (this.#failure) throw this.#failure;
    this.#session ??= this.open();
    return this.#session.catch((error) => this.#fail(error));
  }

  async score(query: string, passage: string): Promise<number> {
    return (await this.load()).rerank(query, passage).catch((error) => this.#fail(error));
  }

  async warmUp(): Promise<void> {
    this.#failure = undefined;
    await this.load().catch(() => undefined);
  }

  release(): void {
    this.#session?.then((session) => session.close()).catch(() => undefined);
    this.#session = undefined;
  }

  #fail(error: unknown): never {
    this.#failure = error;
    this.release();
    throw error;
  }
}
