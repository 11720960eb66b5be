import type { BackupEntry, EntryOf } from '../backup/entries';
import { afterForgetting, mergeSources } from '../backup/merge-sources';
import { withVectorsOf } from '../backup/vectors';
import { type Change, isSourceKey, nameIn, printOf } from './change';
import { strictestChoice } from './choices';
import { covers, joined } from './clock';

type SourceEntry = EntryOf<'source'>;

function forgottenAt(entry: BackupEntry | undefined): number {
  if (entry?.type === 'tombstone') return entry.at;
  return (entry?.type === 'source' ? entry.outlived : undefined) ?? -1;
}

/**
 * A forgetting takes all that was done elsewhere without knowing of it, whatever the clocks say. Only what dates from before
 * pairing is judged by time, as a backup is: a page that one laptop forgot last year must not take the other's later visit.
 */
function leftOf(side: Change, other: Change): SourceEntry | undefined {
  const { entry } = side;
  if (entry?.type !== 'source') return undefined;
  if (covers(side.clock, other.forgotten)) return entry;
  if (!side.isBrought && !other.isBrought) return undefined;
  const at = forgottenAt(other.entry);
  const source = afterForgetting(entry.source, at > forgottenAt(entry) ? at : undefined);
  return source && withVectorsOf({ ...entry, source }, [entry]);
}

/** Neither knows which of the other's pins are new, so all are kept. */
function bothSources(a: SourceEntry, b: SourceEntry): SourceEntry {
  const [earlier, later] = a.source.changedAt <= b.source.changedAt ? [a.source, b.source] : [b.source, a.source];
  const pins = new Map([...earlier.pins, ...later.pins].map((pin) => [pin.quote, pin]));
  const source = {
    ...mergeSources(later, earlier),
    pins: [...pins.values()],
    space: later.space ?? earlier.space,
    neverShorten: later.neverShorten || earlier.neverShorten,
  };
  return withVectorsOf({ type: 'source', source }, [a, b]);
}

function mergedSource(a: Change, b: Change): BackupEntry | undefined {
  const [first, second] = [leftOf(a, b), leftOf(b, a)];
  const left = first && second ? bothSources(first, second) : (first ?? second);
  const at = Math.max(forgottenAt(a.entry), forgottenAt(b.entry));
  if (left) return { ...left, outlived: at < 0 ? undefined : at };
  return at < 0 ? undefined : { type: 'tombstone', digest: nameIn(a.key), at };
}

/** What becomes of two changes that were made without knowing of each other. Their order does not matter. */
export function resolve(own: Change, other: Change): Change {
  const [a, b] = printOf(own.entry) <= printOf(other.entry) ? [own, other] : [other, own];
  return {
    key: a.key,
    clock: joined(a.clock, b.clock),
    forgotten: joined(a.forgotten, b.forgotten),
    isBrought: a.isBrought && b.isBrought,
    entry: isSourceKey(a.key) ? mergedSource(a, b) : strictestChoice(a.entry, b.entry),
  };
}
