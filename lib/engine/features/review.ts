import type { Filters } from '../../core/filters';
import type { FeatureParts } from './feature-parts';

/** Summaries of a time or a topic, and the weekly digest. */
export function reviewFeature({ call, memory: { review } }: FeatureParts) {
  return {
    summaries: call({ waitsFor: 'loading' }, (filters: Filters) => review.summaries(filters)),
    digest: call({ waitsFor: 'loading' }, (weeksBack: number) => review.digest(weeksBack)),
    hasNewDigest: call({ waitsFor: 'loading' }, () => review.hasNews()),
    dismissDigest: call({ waitsFor: 'loading', announces: ['sources'] }, () => review.dismissNews()),
  };
}
