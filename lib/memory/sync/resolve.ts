import type { Turn } from '../../core/source';
import { wordingOf } from '../../core/text/wording';
import type { BackupEntry, EntryOf } from '../backup/entries';
import { withVectorsOf } from '../backup/vectors';
import { settled } from '../sources/earlier-turns';
import { bothKeptOut } from '../sources/kept-out';
import { afterForgetting, mergeSources } from '../sources/merge-sources';
import { afterTrims } from '../sources/trim';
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

/** A merge takes two ways of going on for an edit, and keeps one. This puts back the prompts of `other` that it left out, with their answers. */
function withBranchOf(merged: Turn[], other: Turn[]): Turn[] {
  const [turns, ids] = [[...merged], new Set(merged.map(({ id }) => id))];
  const prompts = merged.flatMap(({ author, text }) => (author === 'assistant' ? [] : [wordingOf(text)]));
  // An export adds a prompt's attachments to it.
  const isKept = ({ id, text, exported }: Turn): boolean => {
    if (ids.has(id)) return true;
    const wording = wordingOf(text);
    return prompts.some((kept) => kept.includes(wording) || (exported && wording.includes(kept)));
  };
  let [next, isLeftOut] = [0, false];
  for (const turn of other) {
    if (turn.author !== 'assistant') isLeftOut = !isKept(turn);
    if (isLeftOut && !ids.has(turn.id)) turns.splice(next++, 0, { ...turn, gapAfter: undefined });
    else next = Math.max(next, turns.findIndex(({ id, text }) => id === turn.id || text === turn.text) + 1);
  }
  return turns;
}

/** Neither knows which of the other's pins are new, so all are kept. */
function bothSources(a: SourceEntry, b: SourceEntry): SourceEntry {
  const [older, newer] = a.source.changedAt <= b.source.changedAt ? [a.source, b.source] : [b.source, a.source];
  const merged = mergeSources(newer, older);
  const [earlier, later] = [afterTrims(older, merged.trims) ?? merged, afterTrims(newer, merged.trims) ?? merged];
  const pins = new Map([...earlier.pins, ...later.pins].map((pin) => [pin.quote, pin]));
  const chats = [earlier, later].filter(({ kind, shortened }) => kind === 'chat' && !shortened && !merged.shortened);
  const source = {
    ...merged,
    ...settled(chats.map(({ turns }) => turns).reduce(withBranchOf, merged.turns), merged.earlier ?? []),
    pins: [...pins.values()],
    space: later.space ?? earlier.space,
    neverShorten: later.neverShorten || earlier.neverShorten,
  };
  return withVectorsOf({ type: 'source', source }, [a, b]);
}

function mergedSource(a: Change, b: Change): BackupEntry {
  const [first, second] = [leftOf(a, b), leftOf(b, a)];
  const left = first && second ? bothSources(first, second) : (first ?? second);
  const at = Math.max(forgottenAt(a.entry), forgottenAt(b.entry));
  if (left) return { ...left, outlived: at < 0 ? undefined : at };
  return { type: 'tombstone', digest: nameIn(a.key), at: Math.max(at, 0) };
}

function mergedEntry(a: Change, b: Change): BackupEntry | undefined {
  if (isSourceKey(a.key)) return mergedSource(a, b);
  if (a.entry?.type === 'kept-out' && b.entry?.type === 'kept-out')
    return { type: 'kept-out', ...bothKeptOut(a.entry, b.entry) };
  return strictestChoice(a.entry, b.entry);
}

/** The two copies of a source that both outlast their changes' meeting, if they do. */
export function rivalsOf(own: Change, other: Change): [own: SourceEntry, other: SourceEntry] | undefined {
  const [first, second] = [leftOf(own, other), leftOf(other, own)];
  return first && second && [first, second];
}

/** What becomes of two changes that were made without knowing of each other. Their order does not matter. */
export function resolve(own: Change, other: Change): Change {
  const [a, b] = printOf(own.entry) <= printOf(other.entry) ? [own, other] : [other, own];
  // A forgetting from before pairing is still to be judged by time when it meets a third change.
  const forgetters = [a, b].filter(({ forgotten }) => Object.keys(forgotten).length > 0);
  return {
    key: a.key,
    clock: joined(a.clock, b.clock),
    forgotten: joined(a.forgotten, b.forgotten),
    isBrought: (forgetters.length > 0 ? forgetters : [a, b]).every(({ isBrought }) => isBrought),
    entry: mergedEntry(a, b),
  };
}
