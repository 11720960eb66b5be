import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { engineOf } from '../../cli/browser/control';
import type { RunningBrowser } from '../../cli/browser/launch';
import { startImport, untilImported } from '../../scripts/eval/import-file';
import { withProfile } from '../browser/extension';
import type { Figures } from '../measure/timing';
import { type ExportFile, markerOf, writeExport } from './export-file';
import { heapMb } from './heap';

const secondsSince = (start: number): number => (performance.now() - start) / 1000;

async function untilCounted(page: Page, count: number): Promise<void> {
  const counted = async (): Promise<number> =>
    (await page.locator('.counts b').allTextContents()).reduce((sum, text) => sum + Number(text.replace(/\D/g, '')), 0);
  while ((await counted()) < count) {
    if (await page.getByRole('alert').count()) throw new Error(await page.getByRole('alert').innerText());
    await sleep(200);
  }
}

async function searchMs(browser: RunningBrowser, conversation: number): Promise<number> {
  const start = performance.now();
  const { cards } = await engineOf(browser).recall.search({ text: `"${markerOf(conversation)}"` });
  if (cards[0]?.title !== `Sample ${conversation}`) throw new Error(`Conversation ${conversation} was not found.`);
  return performance.now() - start;
}

/** Imports half, closes the tab, and imports the rest from a new one. */
async function measure(browser: RunningBrowser, { path, conversations }: ExportFile): Promise<Figures> {
  const figures: Figures = {};
  const searches: number[] = [];
  const start = performance.now();
  let page = await startImport(browser, path);
  await untilCounted(page, 1);
  await searchMs(browser, 0);
  figures.firstFoundS = secondsSince(start);
  for (const percent of [10, 30, 50, 70, 90]) {
    const count = Math.floor((conversations * percent) / 100);
    await untilCounted(page, count);
    searches.push(await searchMs(browser, count - 1));
    figures[`parserMbAt${percent}`] = await heapMb(browser, 'import-worker');
    figures[`pageMbAt${percent}`] = await heapMb(browser, 'options.html#import');
    console.error(`${percent}% after ${secondsSince(start).toFixed(0)} s`);
    if (percent !== 50) continue;
    await page.close();
    const closed = performance.now();
    page = await startImport(browser, path);
    await untilCounted(page, (await engineOf(browser).work.status()).sources + 1);
    figures.resumeS = secondsSince(closed);
  }
  await untilImported(page);
  const seconds = secondsSince(start);
  const { sources, passages } = await engineOf(browser).work.status();
  if (sources !== conversations) throw new Error(`${sources} of ${conversations} conversations arrived.`);
  return { seconds, passages, slowestSearchMs: Math.max(...searches), ...figures };
}

export async function benchImport(megabytes: number): Promise<Figures> {
  const scratch = await mkdtemp(join(tmpdir(), 'throughline-export-'));
  try {
    const file = await writeExport(join(scratch, 'conversations.json'), megabytes);
    const figures = await withProfile((inBrowser) => inBrowser('real', (browser) => measure(browser, file)));
    return { megabytes, textMb: file.textMb, conversations: file.conversations, ...figures };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
