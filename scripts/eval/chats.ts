import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { setSettings, storedSources } from '../../cli/browser/control';
import { launchBrowser, type RunningBrowser, waitForPage } from '../../cli/browser/launch';
import { visit } from '../../cli/browser/serve';
import type { Source } from '../../lib/core/source';
import { chatSiteOf } from '../../lib/sites/conversation';
import { importFile } from './import-file';
import { type Evaluation, FileTasks, meansOf, readAnswers, readTaskFile, readTasks } from './set';

const Counts = v.object({ user: v.number(), assistant: v.number(), links: v.number() });
type Counts = v.InferOutput<typeof Counts>;
const Answers = v.record(v.string(), v.object({ ...Counts.entries, group: v.string() }));

/** Longer than the chat reader's two looks. */
const settledMs = 2_000;
const patienceMs = 20_000;

function countsOf(sources: Source[]): Counts {
  const turns = sources.flatMap((source) => (source.kind === 'chat' ? source.turns : []));
  const assistant = turns.filter(({ author }) => author === 'assistant').length;
  return { user: turns.length - assistant, assistant, links: sources.filter(({ kind }) => kind === 'link').length };
}

/** Shows the page until what is stored has stood still. A site that is not built in is switched on, as its user would. */
async function showPage(browser: RunningBrowser, url: string, html: string): Promise<void> {
  await setSettings(browser, { chatOrigins: chatSiteOf(url) ? [] : [new URL(url).origin] });
  const page = await visit(browser, url, html);
  let [last, since] = ['[]', Date.now()];
  while (Date.now() - since < (last === '[]' ? patienceMs : settledMs)) {
    await sleep(200);
    const now = JSON.stringify(await storedSources(browser));
    if (now !== last) [last, since] = [now, Date.now()];
  }
  await page.close();
  await browser.context.unrouteAll();
}

async function withEmptyMemory<Result>(use: (browser: RunningBrowser) => Promise<Result>): Promise<Result> {
  const profileDir = await mkdtemp(join(tmpdir(), 'throughline-eval-'));
  const browser = await launchBrowser({ profileDir });
  try {
    // Left to itself, the welcome page could open late and take the front.
    await waitForPage(browser.context, browser.url('options.html#welcome'));
    await setSettings(browser, { agreed: true });
    return await use(browser);
  } finally {
    await browser.context.close();
    await rm(profileDir, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Counts what the built extension stores of each file, in a profile of its own. */
export async function evaluateChats(folder: string): Promise<Evaluation> {
  const predictions: Record<string, Counts> = {};
  for (const { id, path, url } of (await readTasks(folder, FileTasks)).files) {
    predictions[id] = await withEmptyMemory(async (browser) => {
      if (url) await showPage(browser, url, (await readTaskFile(folder, path)).toString());
      else await importFile(browser, join(folder, path));
      return countsOf(await storedSources(browser));
    });
  }
  const answers = await readAnswers(folder, Answers);
  const rows = Object.entries(answers ?? {}).flatMap(([id, { group, ...wanted }]) => {
    const isRight = isDeepStrictEqual(predictions[id], wanted);
    return [['right', isRight] as const, [`right ${group}`, isRight] as const];
  });
  return { predictions, figures: answers && meansOf(rows) };
}
