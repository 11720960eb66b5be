import { marksOf, type SharingRules } from '../../core/sharing/policy';
import type { Marks } from '../../core/source';

/** The part of the sharing rules that decides what stays on this device. */
export type OffSync = { spaces: string[]; sites: SharingRules['sites'] };

export const allTravels: OffSync = { spaces: [], sites: {} };

export function offSyncIn({ spaces, sites, removedOffSync = [] }: SharingRules): OffSync {
  const removed = removedOffSync.filter((id) => !spaces.some((space) => space.id === id));
  const off = [...spaces.filter(({ isOffSync }) => isOffSync).map(({ id }) => id), ...removed];
  return off.length > 0 ? { spaces: off, sites } : allTravels;
}

export const staysHere = (own: Marks, site: string, off: OffSync): boolean =>
  off.spaces.length > 0 && off.spaces.includes(marksOf(own, site, off).space);
