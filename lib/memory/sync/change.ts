import * as v from 'valibot';
import { stampOf } from '../../core/source';
import { longHashOf } from '../../core/text/hash';
import { BackupEntry, PortableMarks } from '../backup/entries';

export const DeviceId = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
const Clock = v.record(DeviceId, v.pipe(v.number(), v.safeInteger()));

/** The whole state of one synced item (a source, alias, kept-out record or choice), as a device's log holds it. */
export const SyncChange = v.object({
  /** The item's kind (`source:`, `alias:`, `kept-out:` or `choice:`), then a name that is the same on every device. */
  key: v.pipe(v.string(), v.regex(/^(source|alias|kept-out|choice):./)),
  clock: Clock,
  /** For each device, its count in `clock` when it last forgot the item. */
  forgotten: Clock,
  /** The change dates from before its device was paired, or comes from a backup. */
  isBrought: v.optional(v.boolean()),
  /** The device has moved the item out of a space that is off sync. */
  isReleased: v.optional(v.boolean()),
  /** Missing for a choice that was withdrawn. */
  entry: v.optional(BackupEntry),
  /** Sent instead of `entry` for a source that has moved to a space that is off sync, or that a time limit forgot. */
  heldAs: v.optional(PortableMarks),
});
export type SyncChange = v.InferOutput<typeof SyncChange>;

export const isSourceKey = (key: string): boolean => key.startsWith('source:');
export const isChoiceKey = (key: string): boolean => key.startsWith('choice:');
export const nameIn = (key: string): string => key.slice(key.indexOf(':') + 1);

/** Sorts after every other print, so a forgetting wins a tie. */
export const forgottenPrint = '~';

function inKeyOrder(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * A hash that is equal for entries with the same content. Shortening and vectors are left out, since they differ by
 * device.
 */
export function entryPrintOf(entry: BackupEntry | undefined): string {
  if (!entry) return '';
  if (entry.type === 'tombstone') return forgottenPrint;
  const said =
    entry.type === 'source'
      ? { ...entry.source, turns: stampOf(entry.source), shortened: undefined, leads: undefined }
      : entry;
  return longHashOf(JSON.stringify(said, inKeyOrder)).toString(36);
}
