import * as v from 'valibot';
import type { Card } from '../../lib/core/card';
import { defaultEmbedder, multilingualEmbedder } from '../../lib/core/model-catalogue';
import { type Signal, weights } from '../../lib/memory/recall/weights';
import { nodeModels } from '../node/models';
import { browserEngine, type Engine, nodeEngine } from './engines';
import { capturesOf, MemoryTasks, type TaskMemory } from './memory-tasks';
import { type Evaluation, type Figures, meansOf, readAnswers, readTasks, type Switches } from './set';

type Predictions = Record<string, string[]>;

const Answers = v.record(v.string(), v.object({ relevant: v.array(v.string()), group: v.string() }));

const fewestIds = 10;

/** The ids behind the cards' passages, best first. The format wants ten, so a shorter list is filled in stored order. */
function predictionOf(cards: Card[], taskIds: Map<string, string>): string[] {
  const found = cards
    .flatMap(({ url, matches }) =>
      matches.map(({ turnId, rank }) => ({ rank, id: taskIds.get(url ?? turnId) as string })),
    )
    .sort((a, b) => a.rank - b.rank);
  const ids = new Set(found.map(({ id }) => id));
  for (const id of taskIds.values()) {
    if (ids.size >= fewestIds) break;
    ids.add(id);
  }
  return [...ids];
}

/** The mean share of relevant ids among the first k: overall, and by group. */
function recallFigures(answers: v.InferOutput<typeof Answers>, predictions: Predictions): Figures {
  return meansOf(
    Object.entries(answers).flatMap(([id, { relevant, group }]) =>
      [1, 5, 10].flatMap((k) => {
        const first = predictions[id]?.slice(0, k) ?? [];
        const share = first.filter((found) => relevant.includes(found)).length / relevant.length;
        return (k === 5 ? ['R@5'] : [`R@${k}`, `R@${k} ${group}`]).map((name) => [name, share] as const);
      }),
    ),
  );
}

/** One set of predictions for each list of signals to leave out. */
async function predict(memories: TaskMemory[], engine: Engine, variants: Signal[][]): Promise<Predictions[]> {
  const predictions = variants.map((): Predictions => ({}));
  for (const [done, task] of memories.entries()) {
    console.error(`Memory ${done + 1} of ${memories.length}`);
    const { captures, taskIds } = capturesOf(task);
    const asked = variants.flatMap((without, variant) => task.queries.map((query) => ({ ...query, without, variant })));
    const answers = await engine(
      captures,
      asked.map(({ text, at, without }) => ({ text, at, without })),
    );
    for (const [index, { id, variant }] of asked.entries()) {
      (predictions[variant] as Predictions)[id] = predictionOf(answers[index]?.cards ?? [], taskIds);
    }
  }
  return predictions;
}

export async function evaluateRecall(folder: string, switches: Switches): Promise<Evaluation> {
  const { memories } = await readTasks(folder, MemoryTasks);
  const { without, browser, multilingual } = switches;
  const engine = browser
    ? browserEngine
    : nodeEngine(await nodeModels(multilingual ? multilingualEmbedder : defaultEmbedder));
  const ablated = switches.ablations ? (Object.keys(weights) as Signal[]) : [];
  const [predictions = {}, ...ablations] = await predict(memories, engine, [
    without,
    ...ablated.map((signal) => [...without, signal]),
  ]);
  const answers = await readAnswers(folder, Answers);
  if (!answers) return { predictions };
  for (const [index, ablation] of ablations.entries())
    console.log(JSON.stringify({ without: ablated[index], ...recallFigures(answers, ablation) }));
  return { predictions, figures: recallFigures(answers, predictions) };
}
