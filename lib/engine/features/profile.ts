import { correctFact } from '../../memory/control/correct-fact';
import type { ProfileEdit, Revision } from '../../memory/facts/corrections';
import type { FeatureParts } from './feature-parts';

export function profileFeature({ call, memory }: FeatureParts) {
  return {
    /** Current, past and doubtful facts about the user. */
    facts: call({ waitsFor: 'changes' }, () => memory.profile.facts()),
    /** Returns what undoes it. */
    correct: call({ waitsFor: 'loading', announces: ['derived', 'activity'] }, (edit: ProfileEdit) =>
      correctFact(memory, edit),
    ),
    undo: call({ waitsFor: 'loading', announces: ['derived'] }, (revision: Revision) => memory.profile.undo(revision)),
  };
}
