import { type Signal, signal } from '@preact/signals';
import { askForHistory } from '../../lib/importers/history';
import type { Batch } from '../../lib/importers/item';
import type { Chosen } from '../../lib/importers/reading';
import { clearCheckpoint, digestOfFiles, readCheckpoint, saveCheckpoint } from '../../lib/importers/run/checkpoint';
import { batchesInWorker } from '../../lib/importers/run/in-worker';
import { type ImportState, runImport } from '../../lib/importers/run/run-import';
import { emptyTally, handledIn } from '../../lib/importers/run/tally';
import { send } from '../../lib/protocol/send';
import { engine } from '../state/engine';
import { settings } from '../state/settings';
import { tell } from '../state/toasts';
import { counted, reasonOf } from '../wording/phrases';

export type Importing = ImportState & {
  subject: string;
  phase: 'running' | 'stopped' | 'finished';
  /** How far an earlier try got, which this one has to read past. */
  resumedAt: number;
  problem?: string;
  /** Nothing, for the browser's history. */
  chosen?: Chosen[];
  offTheRecordToo: boolean;
};

/** The current or last import. It goes on while the user looks at another screen of this tab. */
export const importing: Signal<Importing | undefined> = signal();

let cancelling = new AbortController();

export const cancelImport = (): void => cancelling.abort();

function change(changes: Partial<Importing>): void {
  importing.value = importing.value && { ...importing.value, ...changes };
}

type Plan = {
  batches: AsyncIterable<Batch>;
  onStored?(state: ImportState): Promise<void>;
  onFinished?(): Promise<void>;
};

async function run(
  about: Pick<Importing, 'subject' | 'chosen' | 'offTheRecordToo'>,
  plan: () => Promise<Plan>,
): Promise<void> {
  if (importing.value?.phase === 'running') return tell('Wait for this import to end, or cancel it.');
  cancelling = new AbortController();
  importing.value = { ...about, phase: 'running', tally: emptyTally, offers: [], done: 0, resumedAt: 0 };
  try {
    const { batches, onStored, onFinished } = await plan();
    const parts = { remember: engine.remember, settings: () => settings.value, offTheRecordToo: about.offTheRecordToo };
    for await (const state of runImport(batches, importing.value.tally, parts)) {
      await onStored?.(state);
      change(state);
      if (cancelling.signal.aborted) break;
    }
    if (cancelling.signal.aborted && importing.value.done < 1) return change({ phase: 'stopped' });
    await onFinished?.();
    change({ phase: 'finished' });
    void send('backUpIfDue', {});
  } catch (error) {
    change({ phase: 'stopped', problem: reasonOf(error) });
  }
}

/** Goes on from where an earlier import of the same files stopped. */
export async function importFiles(chosen: Chosen[], offTheRecordToo = false): Promise<void> {
  const [first, second] = chosen;
  if (!first) return tell('There are no files in that.');
  await run({ subject: second ? counted(chosen.length, 'file') : first.path, chosen, offTheRecordToo }, async () => {
    const files = await digestOfFiles(chosen, offTheRecordToo);
    const checkpoint = await readCheckpoint();
    const { tally, done } = checkpoint?.files === files ? checkpoint : { tally: emptyTally, done: 0 };
    let isSaved = checkpoint?.files === files;
    change({ tally, resumedAt: done });
    return {
      batches: batchesInWorker(chosen, handledIn(tally), cancelling.signal),
      async onStored(state) {
        // A small file that is read in one go leaves another import's checkpoint alone.
        if (state.done === 1 || handledIn(state.tally) === handledIn(tally)) return;
        await saveCheckpoint({ ...state, files });
        isSaved = true;
      },
      onFinished: async () => (isSaved ? clearCheckpoint() : undefined),
    };
  });
}

export async function importHistory(): Promise<void> {
  const batches = await askForHistory();
  if (!batches) return tell('The browser did not allow reading its history, so nothing was imported.');
  await run({ subject: 'your browser history', offTheRecordToo: false }, async () => ({ batches }));
}
