import { setTimeout as sleep } from 'node:timers/promises';
import type { Item } from '../model';
import type { Sample } from '../samples';
import type { Trial } from '../trial';

/** Hands in new sources, and the first captures of `earlier` ones, which must change nothing. */
export async function remember({ engine, model }: Trial, samples: Sample[], earlier: Item[] = []): Promise<void> {
  const items = [...earlier, ...samples.map(([item]) => item)];
  await model.change(samples, () => engine.sources.remember(items.flatMap(({ origin }) => origin?.capture ?? [])));
}

/** Fails only when all have ended, so that nothing is under way during the check. */
export async function together(works: Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(works);
  await Promise.all(works);
}

const patienceMs = 30_000;

/** Gives up after a while. If that was through a fault, the check after the kill names it. */
export async function until(isSo: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + patienceMs;
  while (!(await isSo()) && Date.now() < deadline) await sleep(100);
}
