import { entryAt, type LoadedSegment } from './loaded-segment';
import type { IndexEntry } from './segment';
import { traits } from './traits';
import type { Quantised } from './vector-page';

/**
 * A passage of one version of a source: a later version has another `entry`. Passages with the same `wording` have the same
 * text, and `twin` is the vector of one that is embedded already.
 */
export type PassageRef = { entry: IndexEntry; ordinal: number; wording: string; twin?: Quantised };

/**
 * A segment's `embedded` count when the user's own passages were last found all embedded. A lower count later means
 * that the model has changed.
 */
const ownWordsDone = new WeakMap<LoadedSegment, number>();

function vectorOfSameText(
  loadedSegments: readonly LoadedSegment[],
  print: number,
  length: number,
): Quantised | undefined {
  for (const loadedSegment of loadedSegments) {
    const { prints, lengths } = loadedSegment.segment;
    if (loadedSegment.embedded === 0) continue;
    for (let at = prints.indexOf(print); at >= 0; at = prints.indexOf(print, at + 1)) {
      const vector = loadedSegment.live[at] && lengths[at] === length ? loadedSegment.vector(at) : undefined;
      if (vector) return vector;
    }
  }
  return undefined;
}

function* waitingIn(loadedSegment: LoadedSegment, isOwn: boolean): Generator<number> {
  const { live, segment } = loadedSegment;
  let isDone = isOwn;
  if (isOwn && (ownWordsDone.get(loadedSegment) ?? Number.POSITIVE_INFINITY) <= loadedSegment.embedded) return;
  for (let passage = 0; passage < live.length; passage++) {
    if (
      !live[passage] ||
      Boolean(segment.traits[passage]! & traits.self) !== isOwn ||
      !loadedSegment.lacksVector(passage)
    )
      continue;
    isDone = false;
    yield passage;
  }
  if (isDone) ownWordsDone.set(loadedSegment, loadedSegment.embedded);
}

/**
 * The next passages to embed: the user's own words before all others, and within each group the latest segments first.
 */
export function nextToEmbed(loadedSegments: readonly LoadedSegment[], limit: number): PassageRef[] {
  const unfinished = loadedSegments
    .filter((loadedSegment) => loadedSegment.embedded < loadedSegment.livePassages)
    .reverse();
  const waiting: PassageRef[] = [];
  for (const isOwn of [true, false]) {
    for (const loadedSegment of unfinished) {
      for (const passage of waitingIn(loadedSegment, isOwn)) {
        const { starts, prints, lengths } = loadedSegment.segment;
        const [slot, print, length] = [loadedSegment.slotOf(passage), prints[passage]!, lengths[passage]!];
        const twin = vectorOfSameText(loadedSegments, print, length);
        waiting.push({
          entry: entryAt({ loadedSegment, slot }),
          ordinal: passage - starts[slot]!,
          wording: `${print} ${length}`,
          twin,
        });
        if (waiting.length === limit) return waiting;
      }
    }
  }
  return waiting;
}
