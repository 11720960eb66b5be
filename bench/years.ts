import { dayMs } from '../lib/core/calendar';
import type { Capture } from '../lib/core/capture';
import type { Models } from '../lib/core/model-calls';
import { budgets } from '../lib/core/storage-budget';
import { termsOf } from '../lib/core/text/terms';
import type { Memory } from '../lib/memory/memory';
import { storageReport } from '../lib/memory/metabolism/storage-report';
import { recentCards } from '../lib/memory/timeline/recent';
import { catchUp, newProfile, openMemory } from '../scripts/node/memory';
import { passageText, vectorOf } from './corpus/corpus';
import { type Figures, percentile, range } from './measure/timing';

const passagesPerDay = 1_000;
const start = Date.UTC(2023, 0);

const models: Models = {
  embedder: 'synthetic',
  multilingual: false,
  embedQuery: async (text) => vectorOf(text),
  embedPassages: async (texts) => texts.map(vectorOf),
  rerank: async () => 0,
};

/** Three in four are pages of 20 passages, and the others chats of 20 turns. */
function captureOf(number: number, at: number): Capture {
  const texts = range(20).map((offset) => `${passageText(number * 20 + offset)}.`);
  const url = `https://site${number % 500}.example/${number}`;
  if (number % 4) return { kind: 'page', url, title: `Page ${number}`, text: texts.join('\n\n'), at };
  const turns = texts.map((text, turn) => ({
    id: `${turn}`,
    author: turn % 4 ? ('assistant' as const) : ('self' as const),
    text,
  }));
  return { kind: 'chat', conversation: url, url, title: `Chat ${number}`, turns, at };
}

async function pinLatest(memory: Memory): Promise<[sourceId: string, turns: string]> {
  const [{ sourceId, matches } = { sourceId: '', matches: [] }] = (
    await recentCards(memory.index.entries(), memory.records)
  ).latest;
  await memory.sources.pin(sourceId, matches[0]?.text ?? '');
  return [sourceId, JSON.stringify((await memory.sources.read(sourceId))?.turns)];
}

/** The processor time of work that is the same every day, which tells a slower machine from a slower memory. */
function yardstickMs(): number {
  const began = process.cpuUsage();
  for (const number of range(200)) vectorOf(termsOf(passageText(number)).join(' '));
  const { user, system } = process.cpuUsage(began);
  return (user + system) / 1000;
}

/** Lives through some years in Node, with the shipped engine and synthetic text and vectors. `scale` shrinks the day and the budget. */
export async function benchYears(years: number, scale = 1): Promise<Figures> {
  let [now, captured] = [start, 0];
  const memory = await openMemory(newProfile(), models, () => now);
  await memory.metabolism.configure({ agreed: true, budget: Math.round(budgets.usual * scale) });
  const pinned: [string, string][] = [];
  const days: { cpuMs: number; yardstickMs: number; passages: number }[] = [];
  let added = 0;
  for (const number of range(Math.round(years * 365))) {
    const began = process.cpuUsage();
    const before = memory.index.size().passages;
    now = start + number * dayMs;
    while (added + memory.index.size().passages - before < (number + 1) * passagesPerDay * scale) {
      now += 3_600_000;
      await memory.sources.remember(range(10).map((minute) => captureOf(captured++, now + minute * 60_000)));
    }
    added += memory.index.size().passages - before;
    if (number % 5 === 0) pinned.push(await pinLatest(memory));
    await catchUp(memory);
    while (await memory.metabolism.step());
    await catchUp(memory);
    await memory.indexing.compact({ purge: true });
    const { user, system } = process.cpuUsage(began);
    days.push({ cpuMs: (user + system) / 1000, yardstickMs: yardstickMs(), passages: memory.index.size().passages });
    if (number % 30 === 0) console.error(`Day ${number}: ${JSON.stringify(days.at(-1))}`);
  }
  const quarters = range(Math.floor(days.length / 91)).map((quarter) => days.slice(quarter * 91, quarter * 91 + 91));
  const kept = await Promise.all(
    pinned.map(async ([id, turns]) => JSON.stringify((await memory.sources.read(id))?.turns) === turns),
  );
  const { forms, budget } = await storageReport(memory, 0);
  return {
    days: days.length,
    passagesAdded: added,
    budget,
    mostPassages: Math.max(...days.map(({ passages }) => passages)),
    cpuMsPerDayByQuarter: quarters
      .map((some) => Math.round(some.reduce((sum, { cpuMs }) => sum + cpuMs, 0) / 91))
      .join(' '),
    yardsticksPerDayByQuarter: quarters
      .map((some) =>
        percentile(
          some.map(({ cpuMs, yardstickMs }) => cpuMs / yardstickMs),
          50,
        ).toFixed(0),
      )
      .join(' '),
    pins: pinned.length,
    pinsIntact: kept.filter(Boolean).length,
    ...forms,
  };
}
