import type { Item } from '../../core/item';
import type { MarksByFact } from '../../core/sharing/mark-ids';
import type { Destination } from '../../core/sharing/policy';
import type { ReleaseRequest } from '../../core/sharing/release';
import type { RuleEdit } from '../../core/sharing/rule-edits';
import type { Marks } from '../../core/source';
import { coverageOf, listedMarks } from '../../memory/sharing/never/mark-coverage';
import type { FeatureParts } from './feature-parts';

/** Decides what may leave the memory. */
export function sharingFeature({ call, memory }: FeatureParts) {
  const { sharing, profile } = memory;
  return {
    rules: call({ waitsFor: 'loading' }, () => sharing.rules),
    edit: call({ waitsFor: 'loading', announces: ['sharing'] }, (edit: RuleEdit) => sharing.edit(edit)),
    markFact: call({ waitsFor: 'loading', announces: ['sharing'] }, (factId: string, marks: Marks) =>
      sharing.markFact(factId, marks),
    ),
    /** The facts that are never to be shared, also those that are no longer in the profile. */
    listedMarks: call({ waitsFor: 'changes' }, () => listedMarks(sharing.neverShare, profile.facts())),
    /** What the marks or the sources with these ids withhold. */
    coverageOf: call({ waitsFor: 'changes' }, (owners: string[]) =>
      coverageOf(owners, sharing.neverShare, profile.facts(), memory),
    ),
    /** Returns what `restoreMark` needs. */
    removeMark: call({ waitsFor: 'loading', announces: ['sharing'] }, (id: string) => sharing.removeMark(id)),
    restoreMark: call({ waitsFor: 'loading', announces: ['sharing'] }, (removed: MarksByFact) =>
      sharing.restoreMark(removed),
    ),
    labelsOf: call({ waitsFor: 'loading' }, (items: Item[]) => sharing.labelsOf(items)),
    judge: call({ waitsFor: 'loading' }, (destination: Destination, items: Item[]) =>
      sharing.judge(destination, items),
    ),
    /** Checks items against the policy, and logs those that pass. Call it just before they are handed over. */
    release: call({ waitsFor: 'loading', announces: ['activity'] }, (request: ReleaseRequest) =>
      sharing.release(request),
    ),
    /** Only the vault may call this, after checking the user's proof. */
    liftGuard: call({ waitsFor: 'loading', announces: ['sharing'] }, () => sharing.liftGuard()),
  };
}
