import { writer } from '../../core/sharing/policy';
import type { Released, ReleaseRequest } from '../../core/sharing/release';
import { verbatimAmong } from '../../core/sharing/verbatim';
import type { WriterChoice } from '../choice';
import { runWriter } from '../write';
import { shuffled, type TrainingExample } from './example';
import { trainingLimits } from './limits';
import { isFaithful } from './support';

type Releaser = {
  sharing: { release(request: ReleaseRequest): Promise<Released> };
  activity: { join(ids: string[]): Promise<void> };
};

/** `refused` wordings failed the check, and `withheld` examples were not for the writer. Both keep their plain wording. */
export type VariedExamples = { examples: TrainingExample[]; refused: number; withheld: number; failure?: string };

/** Has the writer reword supervised examples, until it is done, fails or is stopped. Every example comes back. */
export async function varyExamples(
  examples: TrainingExample[],
  choice: WriterChoice,
  engine: Releaser,
  signal: AbortSignal,
  onDone: (share: number) => void,
): Promise<VariedExamples> {
  // Rewording one side of a pair would teach a preference for the writer's style.
  const supervised = examples.filter(({ rejected, grounds }) => !rejected && grounds.length > 0);
  const asked = shuffled(supervised, 'vary').slice(0, trainingLimits.varied);
  const wordings = new Map<TrainingExample, string>();
  const outcome: Omit<VariedExamples, 'examples'> = { refused: 0, withheld: 0 };
  let logged: string | undefined;
  try {
    for (const [at, example] of asked.entries()) {
      signal.throwIfAborted();
      onDone(at / asked.length);
      const [id, items] = [crypto.randomUUID(), [...example.grounds.map(({ note }) => note), ...example.behind]];
      const { sent } = await engine.sharing.release({ id, destination: writer, way: 'writer', items, isWhole: true });
      if (!items.every(verbatimAmong(sent))) {
        outcome.withheld++;
        continue;
      }
      if (logged) await engine.activity.join([logged, id]);
      logged ??= id;
      let text = '';
      for await (text of runWriter(choice, { kind: 'reword', text: example.reply.text }, [], signal));
      if (!isFaithful(example, text)) outcome.refused++;
      else if (text !== example.reply.text) wordings.set(example, text);
    }
  } catch (error) {
    if (!signal.aborted) outcome.failure = (error as Error).message;
  }
  return { ...outcome, examples: examples.map((example) => ({ ...example, varied: wordings.get(example) })) };
}
