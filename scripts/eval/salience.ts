import * as v from 'valibot';
import { passagesOf } from '../../lib/core/source';
import { filledMemory, storedIn } from '../node/memory';
import { nodeModels } from '../node/models';
import { capturesOf, MemoryTasks } from './memory-tasks';
import { type Evaluation, type Figures, meansOf, readAnswers, readTasks } from './set';

export const SalienceAnswers = v.record(v.string(), v.object({ keep: v.boolean() }));

/** The chance that a turn worth keeping scores above one that is not. */
export function salienceFigures(
  answers: v.InferOutput<typeof SalienceAnswers>,
  scores: Record<string, number>,
): Figures {
  const [worth = [], rest = []] = [true, false].map((wanted) =>
    Object.entries(answers).flatMap(([id, { keep }]) => (keep === wanted ? [scores[id] ?? 0] : [])),
  );
  const beaten = (score: number): number => rest.reduce((sum, other) => sum + (Math.sign(score - other) + 1) / 2, 0);
  return meansOf(worth.map((score) => ['AUC', beaten(score) / rest.length]));
}

/** A turn scores as its best passage. */
export async function evaluateSalience(folder: string): Promise<Evaluation> {
  const { memories } = await readTasks(folder, MemoryTasks);
  const models = await nodeModels();
  const predictions: Record<string, number> = {};
  for (const task of memories) {
    const { captures, taskIds } = capturesOf(task);
    const memory = await filledMemory(captures, models, Date.now);
    for (const source of await storedIn(memory)) {
      const scores = memory.salience.ofPassages(source);
      for (const [at, { turn }] of passagesOf(source).entries()) {
        const id = turn.author === 'assistant' ? undefined : taskIds.get(turn.id);
        if (id) predictions[id] = Math.max(predictions[id] ?? 0, scores[at]?.score ?? 0);
      }
    }
  }
  const answers = await readAnswers(folder, SalienceAnswers);
  return { predictions, figures: answers && salienceFigures(answers, predictions) };
}
