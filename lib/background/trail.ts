import { type Browser, browser } from 'wxt/browser';
import type { Capture, Lead } from '../core/capture';
import { browserSettingsById } from '../platform/browser-setting';
import type { SendingPage } from '../protocol/dispatch';
import type { RouteInput } from '../protocol/routes';
import { readCaptureSettings } from '../protocol/settings/settings';
import { searchAt } from '../sites/addresses/search-address';
import { siteVerdict } from '../sites/site-rules';

/** A search, or a remembered page, that a tab showed from `at` on. */
type TrailStep = Lead & { origin: string; at: number; documentId: string };
type Arrival = RouteInput<'capturePage'>['arrival'];

const stepsKept = 8;
const trails = browserSettingsById<number, TrailStep[]>('session', 'trail', []);
const trailOf = (tabId: number): Promise<TrailStep[]> => trails.of(tabId).read();

/** Session storage is never written to disk. */
async function addStep(tabId: number, step: TrailStep): Promise<void> {
  await navigator.locks.request('tab-trails', async (): Promise<void> => {
    const others = (await trailOf(tabId)).filter(({ from }) => !from || from !== step.from);
    await trails.of(tabId).write([...others, step].slice(-stepsKept));
  });
}

export function dropTrail(tabId: number): Promise<void> {
  return trails.of(tabId).remove();
}

/**
 * Records a search in the tab's trail, if its site may be captured. It reaches the memory only with a page that it
 * leads to.
 */
export async function noteSearch({
  tabId,
  frameId,
  documentId,
  url,
  timeStamp,
}: Browser.webNavigation.WebNavigationTransitionCallbackDetails): Promise<void> {
  if (frameId !== 0) return;
  const search = siteVerdict(url, await readCaptureSettings()).status === 'captured' ? searchAt(url) : undefined;
  // Record even a search that may not be captured, without its words, so that the next page is not credited to an
  // earlier search.
  if (search || searchAt(url)) await addStep(tabId, { origin: new URL(url).origin, at: timeStamp, documentId, search });
}

export async function notePage({ tabId, url, documentId }: SendingPage, digest: string, at: number): Promise<void> {
  if (!searchAt(url)) await addStep(tabId, { origin: new URL(url).origin, at, documentId, from: digest });
}

/**
 * Adds the search or page that led to this capture: the last step on the referrer's origin, in this tab or the one that
 * opened it.
 */
export async function withLeadFromTrail(
  capture: Capture | undefined,
  page: SendingPage,
  arrival: Arrival,
): Promise<Capture | undefined> {
  if (!arrival || (capture?.kind !== 'page' && capture?.kind !== 'document')) return capture;
  const opener = (await browser.tabs.get(page.tabId).catch(() => undefined))?.openerTabId;
  const steps = [...(opener === undefined ? [] : await trailOf(opener)), ...(await trailOf(page.tabId))];
  const step = steps.findLast(
    ({ origin, at, documentId }) => origin === arrival.from && at <= arrival.at && documentId !== page.documentId,
  );
  return step?.search || step?.from ? { ...capture, lead: { search: step.search, from: step.from } } : capture;
}
