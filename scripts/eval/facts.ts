import * as v from 'valibot';
import { type Fact, self } from '../../lib/core/fact';
import { defaultEmbedder, multilingualEmbedder } from '../../lib/core/model-catalogue';
import { newProfile, openMemory } from '../node/memory';
import { nodeModels } from '../node/models';
import { capturesOf, MemoryTasks } from './memory-tasks';
import { type Evaluation, type Figures, meansOf, readAnswers, readTasks, type Switches } from './set';

const Wanted = v.object({ value: v.array(v.string()), negative: v.nullish(v.boolean()) });
type Wanted = v.InferOutput<typeof Wanted>;
const Answers = v.record(v.string(), v.object({ present: v.array(Wanted), absent: v.array(Wanted) }));

type Held = Pick<Fact, 'value' | 'negative'>;

const spareWords = 4;

function lengthOf(text: string): number {
  return (
    (text.match(/\S+/g)?.length ?? 0) + (text.match(/[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af]/g)?.length ?? 0) / 2
  );
}

/** A whole sentence does not count as a value. */
function isPhrase({ value }: Held, wanted: Wanted): boolean {
  return lengthOf(value) <= Math.max(...wanted.value.map(lengthOf)) + spareWords && !/^(?:i|my|we)\b/i.test(value);
}

function holds(wanted: Wanted, facts: Held[]): boolean {
  return facts.some(
    ({ value, negative = false }) =>
      wanted.value.some((words) => value.toLowerCase().includes(words)) && (wanted.negative ?? negative) === negative,
  );
}

function figuresOf(answers: v.InferOutput<typeof Answers>, predictions: Record<string, Held[]>): Figures {
  return meansOf(
    Object.entries(answers).flatMap(([id, { present, absent }]) => {
      const facts = predictions[id] ?? [];
      return [
        ...present.map(
          (wanted) =>
            [
              'found',
              holds(
                wanted,
                facts.filter((fact) => isPhrase(fact, wanted)),
              ),
            ] as const,
        ),
        ...absent.map((wanted) => ['clean', !holds(wanted, facts)] as const),
      ];
    }),
  );
}

/** The user's own current facts, as of each memory's last source. */
export async function evaluateFacts(folder: string, { multilingual }: Switches): Promise<Evaluation> {
  const { memories } = await readTasks(folder, MemoryTasks);
  const models = await nodeModels(multilingual ? multilingualEmbedder : defaultEmbedder);
  const predictions: Record<string, Held[]> = {};
  for (const task of memories) {
    const now = task.sources.reduce((latest, { at }) => Math.max(latest, at), 0);
    const memory = await openMemory(newProfile(), models, () => now);
    await memory.sources.remember(capturesOf(task).captures);
    while (await memory.profile.statements.deriveNext());
    predictions[task.id] = memory.profile
      .facts()
      .filter(({ subject, status }) => subject === self && status === 'current')
      .map(({ value, negative }) => ({ value, negative }));
  }
  const answers = await readAnswers(folder, Answers);
  return { predictions, figures: answers && figuresOf(answers, predictions) };
}
