import { redactionMark } from '../../core/redaction/redact';
import { lastTrimOf, stampOf } from '../../core/source';
import type { BackupEntry } from '../backup/entries';
import { entryPrintOf, isSourceKey, type SyncChange } from './change';
import { firstChoices } from './choices';

/** One synced item as this device has it now. */
export type LocalItem = {
  key: string;
  /** None for a withdrawn choice, or a source that a time limit took. */
  entry?: BackupEntry;
  /** The item is in a space that is off sync. */
  isHeld?: boolean;
  /** When the user last forgot this source. */
  forgottenAt?: number;
  /** That forgetting came from a backup. */
  isRestored?: boolean;
};

/** What this device knows of one item's history. */
export type ItemVersion = Omit<SyncChange, 'entry' | 'heldAs'> &
  Pick<LocalItem, 'isHeld' | 'forgottenAt'> & {
    print: string;
    /** The stamp of a source's text. */
    stamp?: number;
    /** When a part of a source was last forgotten. */
    trimmedAt?: number;
    /** How many secrets have been taken out of a source. */
    redactions?: number;
    /** The device whose log holds this version, unless it is this device. */
    from?: string;
    /** Some version of it has been in a log. */
    wasShared?: boolean;
    /** Where it is in this device's log, and its share of that part. */
    logged?: { part: number; share: number };
    /** The parts of this device's log that hold any version of it. */
    parts: number[];
  };

export function firstVersion(key: string): ItemVersion {
  return { key, clock: {}, forgotten: {}, print: entryPrintOf(firstChoices.get(key)), parts: [] };
}

/** `version` updated to describe the local item, without advancing its clock. */
export function versionFor(version: ItemVersion, { entry, isHeld, forgottenAt }: LocalItem): ItemVersion {
  const stamp = entry?.type === 'source' ? stampOf(entry.source) : undefined;
  const trimmedAt = entry?.type === 'source' ? lastTrimOf(entry.source) : undefined;
  const redactions =
    entry?.type === 'source' ? JSON.stringify(entry.source).split(redactionMark).length - 1 : undefined;
  return {
    ...version,
    print: entryPrintOf(entry),
    stamp,
    trimmedAt,
    redactions,
    isHeld: isHeld || undefined,
    forgottenAt,
  };
}

/**
 * Counts any difference between `local` and `version` as one change of this device. Expiry is not a change: each device
 * applies its own time limits.
 */
export function withLocalChange(
  version: ItemVersion,
  local: LocalItem,
  device: string,
  isPairing: boolean,
): ItemVersion {
  const now = versionFor(version, local);
  const isForgetting = local.forgottenAt !== undefined && local.forgottenAt !== version.forgottenAt;
  if ((isSourceKey(local.key) && !local.entry) || (now.print === version.print && !isForgetting)) return now;
  const count = (version.clock[device] ?? 0) + 1;
  return {
    ...now,
    clock: { ...version.clock, [device]: count },
    forgotten: isForgetting ? { ...version.forgotten, [device]: count } : version.forgotten,
    isBrought: isPairing || local.isRestored,
    isReleased: local.isHeld ? undefined : version.isHeld || version.isReleased,
    from: undefined,
  };
}

/**
 * The change to log for an item. For an off-sync or expired source it holds only what devices with a copy need to know.
 */
export function changeOf(version: ItemVersion, { entry, isHeld }: LocalItem): SyncChange | undefined {
  const { key, clock, forgotten, isBrought, isReleased, wasShared } = version;
  if (Object.keys(clock).length === 0) return undefined;
  const wasForgotten = Object.keys(forgotten).length > 0;
  if (isSourceKey(key) && !entry) return wasForgotten && wasShared ? { key, clock, forgotten, heldAs: {} } : undefined;
  if (!isHeld) return { key, clock, forgotten, isBrought, isReleased, entry };
  if (!wasShared || entry?.type !== 'source') return undefined;
  return { key, clock, forgotten, heldAs: { space: entry.source.space, neverShare: entry.source.neverShare } };
}
