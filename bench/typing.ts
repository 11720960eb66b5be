import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { engineOf, saveNote, untilEmbedded } from '../cli/browser/control';
import type { RunningBrowser } from '../cli/browser/launch';
import { openPanel } from '../cli/browser/panel';
import { queryText } from './corpus/corpus';
import { paragraphs } from './corpus/prose';
import { percentile, range } from './measure/timing';

/** From the input event until the panel holds that query's cards. */
function keystrokeMs(panel: Page, text: string): Promise<number> {
  return panel.evaluate(`new Promise((resolve) => {
    const box = document.querySelector('input[type=search]');
    const results = document.querySelector('.results');
    const start = performance.now();
    new MutationObserver((_, observer) => {
      if (results.classList.contains('stale') || !results.querySelector('.card')) return;
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(results, { attributeFilter: ['class'] });
    box.value = ${JSON.stringify(text)};
    box.dispatchEvent(new InputEvent('input', { bubbles: true }));
  })`);
}

/** Types the ends of a few queries, five keys a second, and pauses after each query. */
async function typeQueries(panel: Page, first: number, passages: number): Promise<number[]> {
  const times: number[] = [];
  for (const at of range(8)) {
    const text = queryText(first + at, passages);
    const typed = range(8).map((left) => text.slice(0, text.length - 7 + left));
    for (const sofar of typed.filter((one) => !one.endsWith(' '))) {
      const [ms] = await Promise.all([keystrokeMs(panel, sofar), sleep(200)]);
      times.push(ms);
    }
    await sleep(2500);
  }
  return times;
}

/** With the real models and the real side panel: idle, and then while captures pour in and are embedded. */
export async function benchTyping(browser: RunningBrowser, passages: number): Promise<Record<string, number>> {
  const engine = engineOf(browser);
  const panel = await openPanel(browser);
  await untilEmbedded(browser);
  await engine.models.warmUp();
  await typeQueries(panel, 100, passages);
  const idle = await typeQueries(panel, 200, passages);
  const text = (await paragraphs(40)).join('\n\n');
  let importing = true;
  const pouring = (async () => {
    for (let count = 0; importing; count++) await Promise.all([saveNote(browser, `${count} ${text}`), sleep(100)]);
  })();
  await sleep(2000);
  const busy = await typeQueries(panel, 300, passages);
  importing = false;
  await pouring;
  return {
    keystrokeP50Ms: percentile(idle, 50),
    keystrokeP95Ms: percentile(idle, 95),
    importingKeystrokeP50Ms: percentile(busy, 50),
    importingKeystrokeP95Ms: percentile(busy, 95),
  };
}
