import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Signal, weights } from '../lib/memory/recall/weights';
import { defaultEmbedder, multilingualEmbedder } from '../lib/models/catalogue';
import { runCommand } from './command';
import { browserEngine, type Engine, nodeEngine } from './eval/engines';
import { Answers, type Predictions, predictionOf, recallFigures } from './eval/recall';
import { capturesOf, readSet, type TaskMemory, Tasks } from './eval/tasks';
import { nodeModels } from './node/models';

const signals = Object.keys(weights) as Signal[];

const usage = `Usage: npm run eval -- FOLDER --out predictions.json [--without SIGNAL]... [--ablations] [--browser | --multilingual]
  --without       switch a signal off: ${signals.join(', ')}
  --ablations     first print the figures without each signal in turn
  --browser       run the built extension in Chromium instead of the engine in Node
  --multilingual  use the optional multilingual model`;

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

await runCommand(async () => {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      out: { type: 'string' },
      without: { type: 'string', multiple: true },
      ablations: flag,
      browser: flag,
      multilingual: flag,
    },
  });
  const [folder] = positionals;
  const without = (values.without ?? []) as Signal[];
  const isValid = without.every((signal) => signals.includes(signal)) && !(values.browser && values.multilingual);
  if (!folder || !values.out || !isValid) throw new Error(usage);

  const { memories } = await readSet(join(folder, 'tasks.json.gz'), Tasks);
  const engine = values.browser
    ? browserEngine
    : nodeEngine(await nodeModels(values.multilingual ? multilingualEmbedder : defaultEmbedder));
  const ablated = values.ablations ? signals : [];
  const [predictions = {}, ...ablations] = await predict(memories, engine, [
    without,
    ...ablated.map((signal) => [...without, signal]),
  ]);
  await writeFile(values.out, JSON.stringify(predictions));

  const answersPath = join(folder, 'answers.json.gz');
  if (!existsSync(answersPath)) return;
  const answers = await readSet(answersPath, Answers);
  for (const [index, ablation] of ablations.entries())
    console.log(JSON.stringify({ without: ablated[index], ...recallFigures(answers, ablation) }));
  console.log(JSON.stringify(recallFigures(answers, predictions)));
});
