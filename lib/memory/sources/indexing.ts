import type { Models } from '../../core/model-calls';
import type { SourceAccess } from './derived-values';
import { embedNext } from './embed-waiting';
import type { SourceRecords } from './records';

const sourcesPerCommit = 200;

/** Repairs, compacts and embeds the index. Every step can be interrupted and repeated. */
export class Indexing {
  constructor(private readonly parts: SourceAccess & { records: SourceRecords; models: Models }) {}

  /** Call again after the embedder has changed. Every passage then waits for a new vector, and keywords go on working. */
  loadVectors(): Promise<void> {
    const { changes, index, models } = this.parts;
    return changes.run(() => index.loadVectors(models.embedder));
  }

  /** False when no passage waited for a vector. */
  embedNext(): Promise<boolean> {
    const { index, records, changes, models } = this.parts;
    return embedNext(index, records, changes, models);
  }

  /** Merges small segments. With `purge`, it also rewrites those that still hold traces of forgotten sources. */
  async compact({ purge }: { purge: boolean }): Promise<void> {
    const { changes, index } = this.parts;
    while (await changes.run(() => index.compact(purge)));
  }

  /** Indexes the sources that a damaged segment took out of the index. */
  async repair(onProgress: (done: number, total: number) => void): Promise<void> {
    const { changes, records } = this.parts;
    const ids = await changes.run(() => records.unindexed());
    for (let done = 0; done < ids.length; done += sourcesPerCommit) {
      onProgress(done, ids.length);
      await changes.run(() => records.reindex(ids.slice(done, done + sourcesPerCommit)));
    }
  }
}
