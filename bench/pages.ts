import { inEachPage } from '../scripts/eval/saved-pages';
import { type Figures, percentile } from './measure/timing';
import type * as extractors from './workers/extractors';

/** Times the extraction of each saved page beside Defuddle alone. They take turns at going first. */
export async function benchPages(folder: string): Promise<Figures> {
  let turn = 0;
  const timed = await inEachPage<typeof extractors, { ours: number; defuddle: number }>(
    folder,
    new URL('workers/extractors.ts', import.meta.url),
    (module) => module.evaluate(({ timeBoth }, oursFirst) => timeBoth(oursFirst), turn++ % 2 === 0),
  );
  const [ours = [], defuddle = []] = (['ours', 'defuddle'] as const).map((name) =>
    Object.values(timed).map((each) => each[name]),
  );
  const mean = (times: number[]): number => times.reduce((a, b) => a + b) / times.length;
  return {
    pages: ours.length,
    meanMs: mean(ours),
    p95Ms: percentile(ours, 95),
    defuddleMeanMs: mean(defuddle),
    defuddleP95Ms: percentile(defuddle, 95),
    timesDefuddle: mean(ours) / mean(defuddle),
  };
}
