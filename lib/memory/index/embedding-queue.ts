import type { IndexEntry } from './segment';
import { entryAt, type Shelf } from './shelf';
import { traits } from './traits';
import type { Quantised } from './vector-page';

/**
 * A passage of one version of a source: a later version has another `entry`. Passages with the same `wording` have the same
 * text, and `twin` is the vector of one that is embedded already.
 */
export type PassageRef = { entry: IndexEntry; ordinal: number; wording: string; twin?: Quantised };

/** How many passages a shelf had embedded when none of the user's own waited. Fewer means that the model has changed. */
const ownWordsDone = new WeakMap<Shelf, number>();

function twinOf(shelves: readonly Shelf[], print: number, length: number): Quantised | undefined {
  for (const shelf of shelves) {
    const { prints, lengths } = shelf.segment;
    if (shelf.embedded === 0) continue;
    for (let at = prints.indexOf(print); at >= 0; at = prints.indexOf(print, at + 1)) {
      const vector = shelf.live[at] && lengths[at] === length ? shelf.vector(at) : undefined;
      if (vector) return vector;
    }
  }
  return undefined;
}

function* waitingIn(shelf: Shelf, isOwn: boolean): Generator<number> {
  const { live, segment } = shelf;
  let isDone = isOwn;
  if (isOwn && (ownWordsDone.get(shelf) ?? Number.POSITIVE_INFINITY) <= shelf.embedded) return;
  for (let passage = 0; passage < live.length; passage++) {
    if (!live[passage] || Boolean(segment.traits[passage]! & traits.self) !== isOwn || !shelf.lacksVector(passage))
      continue;
    isDone = false;
    yield passage;
  }
  if (isDone) ownWordsDone.set(shelf, shelf.embedded);
}

/** The user's own words come first, since they matter most, and then the rest; both latest segments first. */
export function nextToEmbed(shelves: readonly Shelf[], limit: number): PassageRef[] {
  const unfinished = shelves.filter((shelf) => shelf.embedded < shelf.livePassages).reverse();
  const waiting: PassageRef[] = [];
  for (const isOwn of [true, false]) {
    for (const shelf of unfinished) {
      for (const passage of waitingIn(shelf, isOwn)) {
        const { starts, prints, lengths } = shelf.segment;
        const [slot, print, length] = [shelf.slotOf(passage), prints[passage]!, lengths[passage]!];
        const twin = twinOf(shelves, print, length);
        waiting.push({
          entry: entryAt({ shelf, slot }),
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
