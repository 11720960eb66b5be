import { expose } from 'comlink';
import type { Batch } from '../item';
import { batchesOf } from './batches';
import type { Chosen } from './reading';

export type ReaderApi = {
  open(chosen: Chosen[], handled: number): void;
  next(): Promise<Batch | undefined>;
};

let batches: AsyncGenerator<Batch> | undefined;

expose({
  open(chosen, handled) {
    batches = batchesOf(chosen, handled);
  },
  next: async () => (await batches?.next())?.value,
} satisfies ReaderApi);
