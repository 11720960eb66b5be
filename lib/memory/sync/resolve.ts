import type { Turn } from '../../core/source';
import { wordingOf } from '../../core/text/wording';
import type { BackupEntry, EntryOf } from '../backup/entries';
import { withVectorsOf } from '../backup/vectors';
import { dedupeEarlierTurns } from '../sources/earlier-turns';
import { mergeKeptOut } from '../sources/kept-out';
import { afterForgetting, mergeSources } from '../sources/merge-sources';
import { afterTrims } from '../sources/trim';
import { entryPrintOf, isSourceKey, nameIn, type SyncChange } from './change';
import { strictestChoice } from './choices';
import { hasSeen, mergeClocks } from './clock';

type SourceEntry = EntryOf<'source'>;

function forgottenAt(entry: BackupEntry | undefined): number {
  if (entry?.type === 'tombstone') return entry.at;
  return (entry?.type === 'source' ? entry.outlived : undefined) ?? -1;
}

/**
 * What remains of `side` given the other's forgettings. A forgetting wins over every concurrent change, whatever the
 * time of day. Only changes from before pairing are compared by time, so that a page forgotten on one laptop last year
 * does not erase a later visit on the other.
 */
function survivingSource(side: SyncChange, other: SyncChange): SourceEntry | undefined {
  const { entry } = side;
  if (entry?.type !== 'source') return undefined;
  if (hasSeen(side.clock, other.forgotten)) return entry;
  if (!side.isBrought && !other.isBrought) return undefined;
  const at = forgottenAt(other.entry);
  const source = afterForgetting(entry.source, at > forgottenAt(entry) ? at : undefined);
  return source && withVectorsOf({ ...entry, source }, [entry]);
}

/**
 * When a chat was continued differently on two devices, merging treats that as an edit and keeps one branch. This puts
 * back the prompts of `other` that were dropped, with their answers.
 */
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

/** Merges concurrent copies of a source. All pins are kept, since neither side can tell which are new. */
function mergeSourceEntries(a: SourceEntry, b: SourceEntry): SourceEntry {
  const [older, newer] = a.source.changedAt <= b.source.changedAt ? [a.source, b.source] : [b.source, a.source];
  const merged = mergeSources(newer, older);
  const [earlier, later] = [afterTrims(older, merged.trims) ?? merged, afterTrims(newer, merged.trims) ?? merged];
  const pins = new Map([...earlier.pins, ...later.pins].map((pin) => [pin.quote, pin]));
  const chats = [earlier, later].filter(({ kind, shortened }) => kind === 'chat' && !shortened && !merged.shortened);
  const source = {
    ...merged,
    ...dedupeEarlierTurns(chats.map(({ turns }) => turns).reduce(withBranchOf, merged.turns), merged.earlier ?? []),
    pins: [...pins.values()],
    space: later.space ?? earlier.space,
    neverShorten: later.neverShorten || earlier.neverShorten,
  };
  return withVectorsOf({ type: 'source', source }, [a, b]);
}

function mergedSource(a: SyncChange, b: SyncChange): BackupEntry {
  const [first, second] = [survivingSource(a, b), survivingSource(b, a)];
  const left = first && second ? mergeSourceEntries(first, second) : (first ?? second);
  const at = Math.max(forgottenAt(a.entry), forgottenAt(b.entry));
  if (left) return { ...left, outlived: at < 0 ? undefined : at };
  return { type: 'tombstone', digest: nameIn(a.key), at: Math.max(at, 0) };
}

function mergedEntry(a: SyncChange, b: SyncChange): BackupEntry | undefined {
  if (isSourceKey(a.key)) return mergedSource(a, b);
  if (a.entry?.type === 'kept-out' && b.entry?.type === 'kept-out')
    return { type: 'kept-out', ...mergeKeptOut(a.entry, b.entry) };
  return strictestChoice(a.entry, b.entry);
}

/** Both copies of a source, if both survive the other side's forgettings. */
export function rivalsOf(own: SyncChange, other: SyncChange): [own: SourceEntry, other: SourceEntry] | undefined {
  const [first, second] = [survivingSource(own, other), survivingSource(other, own)];
  return first && second && [first, second];
}

/** Merges two concurrent changes. The order of the arguments does not matter. */
export function resolveConflict(own: SyncChange, other: SyncChange): SyncChange {
  const [a, b] = entryPrintOf(own.entry) <= entryPrintOf(other.entry) ? [own, other] : [other, own];
  // Keep `isBrought` on a forgetting from before pairing, so that it is still compared by time with a third change.
  const forgetters = [a, b].filter(({ forgotten }) => Object.keys(forgotten).length > 0);
  return {
    key: a.key,
    clock: mergeClocks(a.clock, b.clock),
    forgotten: mergeClocks(a.forgotten, b.forgotten),
    isBrought: (forgetters.length > 0 ? forgetters : [a, b]).every(({ isBrought }) => isBrought),
    entry: mergedEntry(a, b),
  };
}
