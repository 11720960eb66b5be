import * as v from 'valibot';
import { dayMs } from '../../lib/core/calendar';
import type { Item } from '../../lib/core/item';
import { multilingualEmbedder } from '../../lib/core/model-catalogue';
import { rescueDays } from '../../lib/core/storage-budget';
import { blockOf } from '../../lib/core/suggestions/block';
import { defaultBudget } from '../../lib/core/suggestions/suggestion';
import type { Memory } from '../../lib/memory/memory';
import { catchUp, filledMemory, storedIn } from '../node/memory';
import { nodeModels } from '../node/models';
import { capturesOf, MemoryTasks, type TaskMemory } from './memory-tasks';
import { type Evaluation, type Figures, meansOf, readAnswers, readTasks, type Switches } from './set';
import { sharedBy, shinglesOf, tokensOf } from './shingles';

type Block = { ids: string[]; text: string };

const limits = { characters: 4_000, ids: 16 };

const Answers = v.record(
  v.string(),
  v.object({
    relevant: v.array(v.string()),
    group: v.string(),
    needle: v.nullish(v.string()),
    texts: v.optional(v.array(v.string()), []),
    others: v.optional(v.array(v.string())),
  }),
);

function contextFigures(answers: v.InferOutput<typeof Answers>, blocks: Record<string, Block>): Figures {
  const shingled = (text: string): string[] => shinglesOf(tokensOf(text.toLowerCase()));
  return meansOf(
    Object.entries(answers).flatMap(([id, { relevant, group, needle, texts, others }]): [string, boolean][] => {
      const { ids = [], text = '' } = blocks[id] ?? {};
      if (relevant.length === 0) return [[`silent ${group}`, id in blocks && !text]];
      const isQuoted = needle
        ? text.toLowerCase().includes(needle)
        : texts.some((said) => sharedBy(shingled(said), shingled(text)) > 0);
      const fits = text.length <= limits.characters && ids.length <= limits.ids;
      const hit = isQuoted && fits && ids.some((cited) => relevant.includes(cited));
      const isAlong = (other: string): boolean =>
        sharedBy(shingled(other), shingled(text)) > shingled(other).length / 2;
      const focused: [string, boolean][] = others && text ? [['focused', others.filter(isAlong).length <= 2]] : [];
      return [['hit', hit], [`hit ${group}`, hit], ...focused];
    }),
  );
}

const lengthOf = ({ sources }: TaskMemory): number =>
  sources
    .flatMap((source): { text: string }[] => (source.type === 'chat' ? source.turns : [source]))
    .reduce((sum, { text }) => sum + text.length, 0);

/** Passages, gists and facts. A fact's evidence is among the passages. */
async function storedText(memory: Memory): Promise<string> {
  const sources = (await storedIn(memory)).flatMap(({ title, turns, shortened }) => [
    title,
    ...turns.map(({ text }) => text),
    ...(shortened ? shortened.gist.topic : []),
  ]);
  return [...sources, ...memory.profile.facts().map(({ value }) => value)].filter(Boolean).join('\n');
}

/** The last steps are the smallest that metabolism can take. */
async function shortenTo(memory: Memory, characters: number): Promise<void> {
  for (;;) {
    const { length } = await storedText(memory);
    const excess = Math.ceil((memory.index.size().passages * (length - characters)) / length / 4);
    if (length <= characters || !(await memory.metabolism.shortenWeakest(excess))) return;
  }
}

/** The turn or page that an item is quoted from, or the latest turn that says its fact. */
function citedBy({ quote, factId }: Item, memory: Memory): string | undefined {
  if (quote) return quote.card.url ?? quote.match.turnId;
  return memory.profile
    .facts()
    .find(({ id }) => id === factId)
    ?.evidence.at(-1)?.turnId;
}

export async function evaluateContext(folder: string, { keep, multilingual }: Switches): Promise<Evaluation> {
  const { memories } = await readTasks(folder, MemoryTasks);
  const models = await nodeModels(multilingual ? multilingualEmbedder : undefined);
  const blocks: Record<string, Block> = {};
  const stored: Record<string, string> = {};
  for (const [done, task] of memories.entries()) {
    console.error(`Memory ${done + 1} of ${memories.length}`);
    const { captures, taskIds } = capturesOf(task);
    let now = captures.reduce((latest, { at }) => Math.max(latest, at), 0) + dayMs;
    const memory = await filledMemory(captures, models, () => now);
    if (keep !== undefined) {
      await shortenTo(memory, lengthOf(task) * keep);
      // Once the time for rescue has passed, the dropped text is really gone.
      now += rescueDays * dayMs;
      await memory.metabolism.step();
      await catchUp(memory);
      stored[task.id] = await storedText(memory);
    }
    for (const { id, text, at } of task.queries) {
      const { items } = await memory.suggester.suggest({ draft: { text, turns: [], at }, budget: defaultBudget });
      const ids = items.flatMap((item) => taskIds.get(citedBy(item, memory) ?? '') ?? []);
      blocks[id] = { ids: [...new Set(ids)], text: blockOf(items) };
    }
  }
  const answers = await readAnswers(folder, Answers);
  const figures = answers && contextFigures(answers, blocks);
  if (keep === undefined) return { predictions: blocks, figures };
  const share = Object.values(stored).join('').length / memories.reduce((sum, task) => sum + lengthOf(task), 0);
  return {
    predictions: { ...blocks, _stored: stored },
    figures: figures && { ...figures, ...meansOf([['stored', share]]) },
  };
}
