import type { FeatureParts } from './feature-parts';

/** The log of what has left the memory. */
export function activityFeature({ call, memory }: FeatureParts) {
  const { activity } = memory.sharing;
  return {
    /** Latest first. */
    list: call({ waitsFor: 'loading' }, () => activity.list()),
    /** Records that released text did not arrive. */
    markFailed: call({ waitsFor: 'loading', announces: ['activity'] }, (id: string) => activity.markFailed(id)),
    /** Makes several releases one entry. */
    join: call({ waitsFor: 'loading', announces: ['activity'] }, (ids: string[]) => activity.join(ids)),
    clear: call({ waitsFor: 'loading', announces: ['activity'] }, () => activity.clear()),
  };
}
