import type { Capture } from '../../core/capture';
import type { Batch, ImportItem } from '../item';
import { type Chosen, ImportContext } from './reading';

/** Large enough that one write serves many conversations, small enough that a search never waits long for it. */
const batchLength = 500_000;
const batchItems = 500;

const lengthOfCapture = (capture: Capture): number =>
  capture.kind === 'chat' ? capture.turns.reduce((sum, { text }) => sum + text.length, 0) : 0;

function lengthOf(item: ImportItem): number {
  if (item.type === 'memorable') return item.captures.reduce((sum, capture) => sum + lengthOfCapture(capture), 0);
  if (item.type === 'document') return item.format === 'pdf' ? item.bytes.length : item.text.length;
  return item.type === 'offer' ? item.text.length : 0;
}

/** Reads only as far as it is asked to. Of the first `handled` items, only the offers are given again. */
export async function* batchesOf(chosen: Chosen[], handled: number): AsyncGenerator<Batch> {
  const reading = new ImportContext(chosen);
  let items: ImportItem[] = [];
  let [seen, count, length] = [0, 0, 0];
  for await (const item of reading.items()) {
    if (item.type === 'offer' || seen++ >= handled) items.push(item);
    length += lengthOf(item);
    if (++count < batchItems && length < batchLength) continue;
    yield { items, done: reading.done };
    [items, count, length] = [[], 0, 0];
  }
  yield { items, done: 1 };
}
