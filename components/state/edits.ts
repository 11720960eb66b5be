import { type ReadonlySignal, signal } from '@preact/signals';

const count = signal(0);

/** Counts the changes that the user made on this screen. Unlike other updates, these may move cards at once. */
export const edits: ReadonlySignal<number> = count;

export async function edit<Result>(change: Promise<Result>): Promise<Result> {
  const result = await change;
  count.value++;
  return result;
}

export function watchEdits(listener: () => void): () => void {
  return count.subscribe(listener);
}
