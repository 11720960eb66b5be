import { correctFact } from '../../memory/control/correct-fact';
import type { CorrectionsChange, ProfileEdit } from '../../memory/facts/corrections';
import type { FeatureParts } from './feature-parts';

export function profileFeature({ call, memory }: FeatureParts) {
  return {
    /** Current, past and doubtful facts about the user. */
    facts: call({ waitsFor: 'changes' }, () => memory.profile.facts()),
    /** Returns the change that undoes it. */
    correct: call({ waitsFor: 'loading', announces: ['derived', 'activity'] }, (edit: ProfileEdit) =>
      correctFact(memory, edit),
    ),
    undo: call({ waitsFor: 'loading', announces: ['derived'] }, (revision: CorrectionsChange) =>
      memory.profile.undo(revision),
    ),
  };
}
