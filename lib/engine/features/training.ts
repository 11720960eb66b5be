import type { Grant } from '../../core/sharing/policy';
import type { TrainingExample } from '../../writer/training/example';
import type { FeatureParts } from './feature-parts';

/** Makes a training set. Between the two calls the page may have the writer reword the examples. */
export function trainingFeature({ call, memory, job }: FeatureParts) {
  return {
    /** Drafts the examples without logging a release. Fails if there is nothing to learn from. */
    examples: call({ waitsFor: 'inbox' }, (grant: Grant) =>
      job.run(async (report) => {
        const { draftExamples } = await import('../../memory/training/training-set');
        return draftExamples(memory, grant, (done) => report({ name: 'examples', done }));
      }),
    ),
    /** A zip of the examples that the grant still allows. Asking twice with the same random `id` logs once. */
    export: call(
      { waitsFor: 'changes', announces: ['activity'] },
      (request: { id: string; grant: Grant; examples: TrainingExample[] }) =>
        job.run(async (report) => {
          const [{ writeExamples }, { zipOf }] = await Promise.all([
            import('../../memory/training/training-set'),
            import('./zip'),
          ]);
          const { files, ...tally } = await writeExamples(memory, request, (done) =>
            report({ name: 'training', done }),
          );
          return { ...tally, file: await zipOf(files) };
        }),
    ),
  };
}
