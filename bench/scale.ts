import { engineOf, saveNote, untilEmbedded } from '../cli/browser/control';
import { type RunningBrowser, waitForPage } from '../cli/browser/launch';
import { inWorker, withProfile, workerMemoryMb } from './browser/extension';
import { passageText, queryText } from './corpus/corpus';
import { type Figures, percentile, range, timed, timeEach } from './measure/timing';
import { benchTyping } from './typing';

const warmUps = 30;

async function benchEngine(browser: RunningBrowser, passages: number): Promise<Figures> {
  const engine = engineOf(browser);
  const queries = range(warmUps + 200).map((at) => ({ text: queryText(at, passages), quick: true }));
  await browser.control.evaluate('chrome.offscreen.closeDocument().catch(() => undefined)');
  const coldKeywordsMs = await timed(() => engine.recall.search({ text: queryText(0, passages), quick: true }));
  const coldMs = coldKeywordsMs + (await timed(() => untilEmbedded(browser)));
  await engine.sources.drainInbox();
  const times = (await inWorker(browser, 'client', queries)).slice(warmUps);
  const filtered = await inWorker(
    browser,
    'client',
    queries.slice(0, 50).map((query) => ({ ...query, filters: { site: 'site7.example' } })),
  );
  const memoryMb = await workerMemoryMb(
    await waitForPage(browser.context, browser.url('offscreen.html')),
    'engine-worker',
  );
  const captures = await timeEach(range(100), async (at) => {
    await saveNote(
      browser,
      range(8)
        .map((part) => passageText(passages + at * 8 + part))
        .join('\n\n'),
    );
    await engine.sources.drainInbox();
  });
  await untilEmbedded(browser);
  return {
    p50Ms: percentile(times, 50),
    p95Ms: percentile(times, 95),
    filteredP95Ms: percentile(filtered, 95),
    memoryMb,
    coldKeywordsMs,
    coldMs,
    captureP50Ms: percentile(captures, 50),
    captureP95Ms: percentile(captures, 95),
  };
}

async function benchPeers(browser: RunningBrowser, passages: number): Promise<Figures> {
  const rowScanP95Ms = await inWorker(browser, 'row-scan', passages);
  const oramaP95Ms = await inWorker(browser, 'orama', passages);
  return { rowScanP95Ms, oramaP95Ms, oramaMemoryMb: await workerMemoryMb(browser.control, 'orama') };
}

/** Each stage gets a fresh browser, so that none runs beside another's memory. */
export function benchScale(passages: number, withPeers: boolean): Promise<Figures> {
  return withProfile(async (inBrowser) => ({
    passages,
    data: 'synthetic text and vectors',
    ...(await inBrowser('synthetic', (browser) => inWorker(browser, 'fill', passages))),
    ...(await inBrowser('synthetic', (browser) => benchEngine(browser, passages))),
    ...(await inBrowser('real', (browser) => benchTyping(browser, passages))),
    ...(withPeers ? await withProfile((fresh) => fresh('synthetic', (browser) => benchPeers(browser, passages))) : {}),
  }));
}
