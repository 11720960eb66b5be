import type { Grant } from '../memory/sharing/policy';
import type { Example } from '../training/example';
import type { Drafted, Tally } from '../training/training-set';
import type { EngineParts } from './parts';

/** The part of the engine that makes a training set. The writer runs between the two calls, in the page, as it always does. */
export type TrainingApi = {
  /** Not a release. Fails if there is nothing to learn from. */
  trainingExamples(grant: Grant): Promise<Drafted>;
  /** A zip of the examples that the grant still allows. Asking twice with the same random `id` logs once. */
  exportTraining(request: { id: string; grant: Grant; examples: Example[] }): Promise<Tally & { file: Blob }>;
};

export function trainingApi({ memory, upkeep, job, announce }: EngineParts): TrainingApi {
  return {
    trainingExamples: (grant) =>
      job.run(async (report) => {
        await upkeep.drainInbox().then(() => memory.settled());
        const { draftExamples } = await import('../training/training-set');
        return draftExamples(memory, grant, (done) => report({ name: 'examples', done }));
      }),
    exportTraining: (request) =>
      job.run(async (report) => {
        await memory.settled();
        const [{ writeExamples }, { zipOf }] = await Promise.all([import('../training/training-set'), import('./zip')]);
        const { files, ...tally } = await writeExamples(memory, request, (done) => report({ name: 'training', done }));
        announce('activity');
        return { ...tally, file: await zipOf(files) };
      }),
  };
}
