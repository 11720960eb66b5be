import type { Capture } from '../../core/capture';
import type { ImportBatch, ImportItem } from '../item';
import { type ChosenFile, ImportReader } from './import-reader';

/** Large enough that one write serves many conversations, small enough that a search never waits long for it. */
const batchLength = 500_000;
const batchItems = 500;

const lengthOfCapture = (capture: Capture): number =>
  capture.kind === 'chat' ? capture.turns.reduce((sum, { text }) => sum + text.length, 0) : 0;

function lengthOf(item: ImportItem): number {
  if (item.type === 'memorable') return item.captures.reduce((sum, capture) => sum + lengthOfCapture(capture), 0);
  if (item.type === 'document') return item.format === 'pdf' ? item.bytes.length : item.text.length;
  return item.type === 'proposedNote' ? item.text.length : 0;
}

/**
 * Reads the files lazily, in batches. To resume an import, the first `handled` items are skipped, except for proposed
 * notes.
 */
export async function* batchesOf(chosen: ChosenFile[], handled: number): AsyncGenerator<ImportBatch> {
  const reader = new ImportReader(chosen);
  let items: ImportItem[] = [];
  let [seen, count, length] = [0, 0, 0];
  for await (const item of reader.items()) {
    if (item.type === 'proposedNote' || seen++ >= handled) items.push(item);
    length += lengthOf(item);
    if (++count < batchItems && length < batchLength) continue;
    yield { items, done: reader.done };
    [items, count, length] = [[], 0, 0];
  }
  yield { items, done: 1 };
}
