import type { Item } from '../memory/context/item';
import type { Release } from '../memory/sharing/activity';
import type { MarksByFact } from '../memory/sharing/never/marks';
import { type Coverage, coverageOf, type ListedMark, listedMarks } from '../memory/sharing/never/report';
import type { Destination, Labels, Rules, SourceMarks, Withheld } from '../memory/sharing/policy';
import type { RuleEdit } from '../memory/sharing/rule-edits';
import type { Released, ReleaseRequest } from '../memory/sharing/sharing';
import type { Marks } from '../memory/source';
import type { EngineParts } from './parts';

/** The part of the engine that decides what may leave the memory. */
export type SharingApi = {
  sharingRules(): Promise<Rules>;
  editSharing(edit: RuleEdit): Promise<void>;
  markSource(sourceId: string, marks: SourceMarks): Promise<void>;
  markFact(factId: string, marks: Marks): Promise<void>;
  /** The facts that are never to be shared, also those that are no longer in the profile. */
  listedMarks(): Promise<ListedMark[]>;
  /** What the marks or the sources with these ids withhold. */
  coverageOf(owners: string[]): Promise<Coverage>;
  /** Returns what `restoreMark` needs. */
  removeMark(id: string): Promise<MarksByFact>;
  restoreMark(removed: MarksByFact): Promise<void>;
  labelsOf(items: Item[]): Promise<(Labels | undefined)[]>;
  judge(destination: Destination, items: Item[]): Promise<(Withheld | undefined)[]>;
  /** Checks items against the policy, and logs those that pass. Call it just before they are handed over. */
  release(request: ReleaseRequest): Promise<Released>;
  /** For the vault alone, once it has checked a proof. */
  liftGuard(): Promise<void>;
  releaseFailed(id: string): Promise<void>;
  joinReleases(ids: string[]): Promise<void>;
  /** Latest first. */
  activity(): Promise<Release[]>;
  clearActivity(): Promise<void>;
};

export function sharingApi({ memory, announce }: EngineParts): SharingApi {
  const onEdit = (): void => announce('sharing');
  const onRelease = (): void => announce('activity');
  const { sharing, profile } = memory;
  const loaded = memory.settled();
  return {
    sharingRules: () => loaded.then(() => sharing.rules),
    editSharing: (edit) => sharing.edit(edit).then(onEdit),
    markSource: (sourceId, marks) => memory.mark(sourceId, marks).then(onEdit),
    markFact: (factId, marks) => sharing.markFact(factId, marks).then(onEdit),
    listedMarks: () => memory.settled().then(() => listedMarks(sharing.neverShare, profile.facts())),
    coverageOf: (owners) =>
      memory.settled().then(() => coverageOf(owners, sharing.neverShare, profile.facts(), memory.reach())),
    removeMark: (id) => sharing.removeMark(id).finally(onEdit),
    restoreMark: (removed) => sharing.restoreMark(removed).then(onEdit),
    labelsOf: (items) => sharing.labelsOf(items),
    judge: (destination, items) => sharing.judge(destination, items),
    release: (request) => sharing.release(request).finally(onRelease),
    liftGuard: () => loaded.then(() => sharing.liftGuard()).then(onEdit),
    joinReleases: (ids) => sharing.activity.join(ids).then(onRelease),
    releaseFailed: (id) => sharing.activity.markFailed(id).then(onRelease),
    activity: () => loaded.then(() => sharing.activity.list()),
    clearActivity: () => sharing.activity.clear().then(onRelease),
  };
}
