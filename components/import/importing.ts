import { type Signal, signal } from '@preact/signals';
import type { ImportBatch } from '../../lib/importers/item';
import { clearCheckpoint, digestOfFiles, readCheckpoint, saveCheckpoint } from '../../lib/importers/run/checkpoint';
import { askForHistory } from '../../lib/importers/run/history';
import type { ChosenFile } from '../../lib/importers/run/import-reader';
import { batchesInWorker } from '../../lib/importers/run/in-worker';
import { type ImportState, runImport } from '../../lib/importers/run/run-import';
import { emptyTally, handledIn } from '../../lib/importers/run/tally';
import { send } from '../../lib/protocol/send';
import { engine } from '../state/engine';
import { settings } from '../state/settings';
import { showToast } from '../state/toasts';
import { counted, reasonOf } from '../wording/phrases';

export type ImportRun = ImportState & {
  subject: string;
  phase: 'running' | 'stopped' | 'finished';
  /** How far an earlier try got, which this one has to read past. */
  resumedAt: number;
  problem?: string;
  /** Undefined when the browser's history is imported. */
  chosen?: ChosenFile[];
  offTheRecordToo: boolean;
  /** If set, this run imports only the forgotten items with these keys. */
  bringBack?: Set<string>;
};

/** The current or last import. It goes on while the user looks at another screen of this tab. */
export const importing: Signal<ImportRun | undefined> = signal();

let cancelling = new AbortController();

export const cancelImport = (): void => cancelling.abort();

function change(changes: Partial<ImportRun>): void {
  importing.value = importing.value && { ...importing.value, ...changes };
}

type Plan = {
  batches: AsyncIterable<ImportBatch>;
  onStored?(state: ImportState): Promise<void>;
  onFinished?(): Promise<void>;
};

async function run(
  about: Pick<ImportRun, 'subject' | 'chosen' | 'offTheRecordToo' | 'bringBack'>,
  plan: () => Promise<Plan>,
): Promise<void> {
  if (importing.value?.phase === 'running') return showToast('Wait for this import to end, or cancel it.');
  cancelling = new AbortController();
  const { offTheRecordToo, bringBack } = about;
  const listed = bringBack ? (importing.value?.forgotten ?? []) : [];
  importing.value = {
    ...about,
    phase: 'running',
    tally: emptyTally,
    proposedNotes: [],
    forgotten: listed,
    done: 0,
    resumedAt: 0,
  };
  try {
    const { batches, onStored, onFinished } = await plan();
    const parts = { remember: engine.sources.remember, settings: () => settings.value, offTheRecordToo, bringBack };
    for await (const state of runImport(batches, importing.value.tally, parts)) {
      await onStored?.(state);
      change(bringBack ? { ...state, forgotten: listed } : state);
      if (cancelling.signal.aborted) break;
    }
    if (cancelling.signal.aborted && importing.value.done < 1) return change({ phase: 'stopped' });
    await onFinished?.();
    change({ phase: 'finished', ...(bringBack && { forgotten: listed.filter(({ key }) => !bringBack.has(key)) }) });
    void send('backUpIfDue', {});
  } catch (error) {
    change({ phase: 'stopped', problem: reasonOf(error) });
  }
}

/** Goes on from where an earlier import of the same files stopped. */
export async function importFiles(chosen: ChosenFile[], offTheRecordToo = false): Promise<void> {
  const [first, second] = chosen;
  if (!first) return showToast('There are no files in that.');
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

async function runHistory(bringBack?: Set<string>): Promise<void> {
  const batches = await askForHistory();
  if (!batches) return showToast('The browser did not allow reading its history, so nothing was imported.');
  await run({ subject: 'your browser history', offTheRecordToo: false, bringBack }, async () => ({ batches }));
}

export const importHistory = (): Promise<void> => runHistory();

/** Reads the input of an import again, for some of the forgotten items that it left out. */
export function importForgotten(
  { subject, chosen, offTheRecordToo }: ImportRun,
  bringBack: Set<string>,
): Promise<void> {
  if (!chosen) return runHistory(bringBack);
  return run({ subject, chosen, offTheRecordToo, bringBack }, async () => ({
    batches: batchesInWorker(chosen, 0, cancelling.signal),
  }));
}

export function resumeImport(stopped: ImportRun): Promise<void> {
  if (stopped.bringBack) return importForgotten(stopped, stopped.bringBack);
  return stopped.chosen ? importFiles(stopped.chosen, stopped.offTheRecordToo) : importHistory();
}
