import type { FeatureParts } from './feature-parts';

/** What the engine holds, and what it is busy with. */
export function workFeature({ call, memory, models, languages, upkeep, job }: FeatureParts) {
  return {
    status: call({ waitsFor: 'keywords' }, () => ({
      ...memory.index.size(),
      /** The memory is over its budget, and the user has not agreed to shortening. */
      asksToShorten: memory.metabolism.excess > 0 && !memory.metabolism.budgetState.agreed,
      /** Something was held back until the user proves who they are. */
      asksToConfirm: memory.sharing.isWaitingOnGuard,
      model: models.state,
      processor: models.processor,
      languages: languages.status,
      job: job.status,
      rebuilding: upkeep.rebuilding,
      problem: upkeep.problem,
      failures: upkeep.failures,
    })),
    cancelJob: call({ waitsFor: 'keywords' }, () => job.cancel()),
  };
}
