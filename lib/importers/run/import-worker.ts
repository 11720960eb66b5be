import { expose } from 'comlink';
import type { ImportBatch } from '../item';
import { batchesOf } from './batches';
import type { ChosenFile } from './import-reader';

export type ReaderApi = {
  open(chosen: ChosenFile[], handled: number): void;
  next(): Promise<ImportBatch | undefined>;
};

let batches: AsyncGenerator<ImportBatch> | undefined;

expose({
  open(chosen, handled) {
    batches = batchesOf(chosen, handled);
  },
  next: async () => (await batches?.next())?.value,
} satisfies ReaderApi);
