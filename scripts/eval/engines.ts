import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { engineOf, submitCaptures, untilEmbedded } from '../../cli/browser/control';
import { launchBrowser } from '../../cli/browser/launch';
import type { Capture } from '../../lib/core/capture';
import type { Models } from '../../lib/core/model-calls';
import type { Query, RecallResult } from '../../lib/memory/recall/query';
import { recall } from '../../lib/memory/recall/recall';
import { newProfile, openMemory } from '../node/memory';

/** Fills an empty memory with `captures`, waits until all are embedded, and answers the queries in order. */
export type Engine = (captures: Capture[], queries: Query[]) => Promise<RecallResult[]>;

async function inTurn(queries: Query[], recall: (query: Query) => Promise<RecallResult>): Promise<RecallResult[]> {
  const answers: RecallResult[] = [];
  for (const query of queries) answers.push(await recall(query));
  return answers;
}

export function nodeEngine(models: Models): Engine {
  return async (captures, queries) => {
    const memory = await openMemory(newProfile(), models, Date.now);
    await memory.sources.remember(captures);
    while (await memory.indexing.embedNext());
    return inTurn(queries, (query) => recall(query, memory));
  };
}

/** The built extension in Chromium, on a new profile each time. */
export const browserEngine: Engine = async (captures, queries) => {
  const profileDir = await mkdtemp(join(tmpdir(), 'throughline-eval-'));
  const browser = await launchBrowser({ profileDir });
  try {
    const engine = engineOf(browser);
    await submitCaptures(browser, captures);
    await untilEmbedded(browser);
    await engine.models.warmUp();
    return await inTurn(queries, (query) => engine.recall.search(query));
  } finally {
    await browser.context.close();
    await rm(profileDir, { recursive: true, force: true });
  }
};
