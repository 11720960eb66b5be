import type { Item } from '../../core/item';
import { type Grant, training } from '../../core/sharing/policy';
import { verbatimAmong } from '../../core/sharing/verbatim';
import { promptFor } from '../../writer/prompts';
import { exampleItemsOf, shuffled, type TrainingExample } from '../../writer/training/example';
import { isFaithful, isSupported } from '../../writer/training/support';
import type { Memory } from '../memory';
import { answerExamples } from './answer-examples';
import { changeExamples } from './change-examples';
import { correctedIn } from './corrected-facts';
import { critiqueExamples } from './critique-examples';
import { feedbackExamples } from './feedback-examples';
import { filesOf } from './files';
import { materialOf } from './material';
import { rewriteExamples } from './rewrite-examples';
import { TrainingFilter } from './training-filter';

/** `unsupported` counts the examples and facts that were dropped, because their evidence does not support them. */
type DraftedExamples = { examples: TrainingExample[]; unsupported: number };

/** `withdrawn` examples rest on something that was forgotten or marked after they were made. */
export type TrainingTally = { supervised: number; pairs: number; varied: number; withdrawn: number };

const nothingToLearn =
  'There is nothing to learn from in these spaces. It takes facts about you, or chats, notes and pages in whole sentences, that may be shared. What was added just now may not have been read yet.';

/** The examples that the grant allows and their evidence supports. Nothing has left the memory yet. */
export async function draftExamples(
  memory: Memory,
  grant: Grant,
  onDone: (share: number) => void,
): Promise<DraftedExamples> {
  if (grant.spaces.length === 0) throw new Error('Choose at least one space.');
  const corrected = await correctedIn(memory);
  const trainingFilter = new TrainingFilter(memory, grant, corrected);

  const material = await materialOf(memory, grant, trainingFilter, corrected, (share) => onDone(0.8 * share));
  const made = [
    ...(await feedbackExamples(memory, trainingFilter, (share) => onDone(0.8 + 0.1 * share))),
    ...(await changeExamples(memory, material.known, corrected)),
    ...[answerExamples, rewriteExamples, critiqueExamples].flatMap((make) => make(material)),
  ];
  const examples = new Map<string, TrainingExample>();
  let unsupported = material.doubted;
  for (const [at, example] of made.entries()) {
    onDone(0.9 + (0.1 * at) / made.length);
    if (!(await trainingFilter.allowsAll(exampleItemsOf(example)))) continue;
    if (!isSupported(example, example.reply.text)) unsupported++;
    else examples.set(`${example.kind} ${promptFor(example.task, example.notes).user}`, example);
  }
  if (examples.size === 0) throw new Error(nothingToLearn);
  return { examples: shuffled([...examples.values()], 'order'), unsupported };
}

/** Releases the items under a temporary grant, as one log entry. Returns those that passed. */
async function release({ sharing }: Memory, id: string, grant: Grant, items: Item[]): Promise<Item[]> {
  const distinct = [...new Map(items.map((item) => [`${item.key} ${item.label} ${item.text}`, item])).values()];
  await sharing.edit({ action: 'grant', destination: training, grant });
  try {
    return (await sharing.release({ id, destination: training, way: 'training', items: distinct })).sent;
  } finally {
    await sharing.edit({ action: 'grant', destination: training });
  }
}

/** Judges the examples again, logs them under `id`, and writes them out. */
export async function writeExamples(
  memory: Memory,
  { id, grant, examples }: { id: string; grant: Grant; examples: TrainingExample[] },
  onDone: (share: number) => void,
): Promise<TrainingTally & { files: ReturnType<typeof filesOf> }> {
  const trainingFilter = new TrainingFilter(memory, grant, await correctedIn(memory));
  const allowed: TrainingExample[] = [];
  for (const [at, example] of examples.entries()) {
    onDone(at / examples.length);
    const varied = example.varied && isFaithful(example, example.varied) ? example.varied : undefined;
    if (await trainingFilter.allowsAll(exampleItemsOf(example))) allowed.push({ ...example, varied });
  }
  const isReleased = verbatimAmong(await release(memory, id, grant, allowed.flatMap(exampleItemsOf)));
  const going = allowed.filter((example) => exampleItemsOf(example).every(isReleased));
  if (going.length === 0) throw new Error(nothingToLearn);
  const pairs = going.filter(({ rejected }) => rejected).length;
  return {
    files: filesOf(going),
    supervised: going.length - pairs,
    pairs,
    varied: going.filter(({ varied }) => varied).length,
    withdrawn: examples.length - going.length,
  };
}
