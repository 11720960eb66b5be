import type { CorrectionsChange, ProfileEdit } from '../facts/corrections';
import { checkedClaim } from '../facts/revise';
import type { Memory } from '../memory';
import { mendDates } from '../mend-dates';

/**
 * Applies an edit to the profile. A reworded fact keeps its marks, and a removed fact that the user wrote leaves the
 * activity log too.
 */
export async function correctFact(memory: Memory, edit: ProfileEdit): Promise<CorrectionsChange> {
  const { sharing, profile, changes, now } = memory;
  await changes.run(() => mendDates(memory, now(), now()));
  if (!['edit', 'reject', 'rejectAll'].includes(edit.action)) return profile.correct(edit);
  // Complete the marks first, since that needs the words which this edit removes.
  await sharing.completeMarks();
  if (edit.action === 'edit') await sharing.carryMarks(edit.factId, checkedClaim(edit.claim));
  const before = profile.facts();
  const revision = await profile.correct(edit);
  const left = new Set(profile.facts().map(({ id, value }) => `${id} ${value}`));
  await sharing.activity.forgetWritten(before.filter(({ id, value }) => !left.has(`${id} ${value}`)));
  if (edit.action === 'edit') await sharing.completeMarks();
  return revision;
}
