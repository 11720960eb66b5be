import * as v from 'valibot';
import { digest } from '../../core/fact-meaning/meaning';
import { stampOf } from '../../core/source';
import { BackupEntry, PortableMarks } from '../backup/entries';

export const DeviceId = v.pipe(v.string(), v.regex(/^[0-9a-f]{16}$/));
const Clock = v.record(DeviceId, v.pipe(v.number(), v.safeInteger()));

/** The whole state of one thing, as a device's log holds it. */
export const Change = v.object({
  /** `source:`, `alias:`, `kept-out:` or `choice:`, and a name that every device would give it. */
  key: v.pipe(v.string(), v.regex(/^(source|alias|kept-out|choice):./)),
  clock: Clock,
  /** The point in `clock` at which each device last forgot it. */
  forgotten: Clock,
  /** It dates from before its device was paired, or from a backup. */
  isBrought: v.optional(v.boolean()),
  /** Its device has moved it out of a space that is off sync. */
  isReleased: v.optional(v.boolean()),
  /** A choice that was withdrawn has none. */
  entry: v.optional(BackupEntry),
  /** In place of the entry of a source that has moved to a space that is off sync, or that a time limit took. */
  heldAs: v.optional(PortableMarks),
});
export type Change = v.InferOutput<typeof Change>;

export const isSourceKey = (key: string): boolean => key.startsWith('source:');
export const isChoiceKey = (key: string): boolean => key.startsWith('choice:');
export const nameIn = (key: string): string => key.slice(key.indexOf(':') + 1);

/** Sorts after every other print, so a forgetting wins a tie. */
export const forgottenPrint = '~';

function inKeyOrder(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Equal for entries that say the same. Shortening and vectors are each device's own affair, and do not count. */
export function printOf(entry: BackupEntry | undefined): string {
  if (!entry) return '';
  if (entry.type === 'tombstone') return forgottenPrint;
  const said =
    entry.type === 'source'
      ? { ...entry.source, turns: stampOf(entry.source), shortened: undefined, leads: undefined }
      : entry;
  return digest(JSON.stringify(said, inKeyOrder)).toString(36);
}
