import { type Browser, browser } from 'wxt/browser';
import type { Capture, Lead } from '../core/capture';
import { browserSettingsById } from '../platform/browser-setting';
import type { SendingPage } from '../protocol/dispatch';
import type { RouteInput } from '../protocol/routes';
import { readCaptureSettings } from '../protocol/settings/settings';
import { searchAt } from '../sites/addresses/search-address';
import { siteVerdict } from '../sites/site-rules';

/** A search, or a remembered page, that a tab showed from `at` on. */
type Step = Lead & { origin: string; at: number; documentId: string };
type Arrival = RouteInput<'capturePage'>['arrival'];

const stepsKept = 8;
const trails = browserSettingsById<number, Step[]>('session', 'trail', []);
const trailOf = (tabId: number): Promise<Step[]> => trails.of(tabId).read();

/** Session storage is never written to disk. */
async function addStep(tabId: number, step: Step): Promise<void> {
  await navigator.locks.request('tab-trails', async (): Promise<void> => {
    const others = (await trailOf(tabId)).filter(({ from }) => !from || from !== step.from);
    await trails.of(tabId).write([...others, step].slice(-stepsKept));
  });
}

export function dropTrail(tabId: number): Promise<void> {
  return trails.of(tabId).remove();
}

/** A search is noted only where its site may be captured, and stored only with a page that it leads to. */
export async function noteSearch({
  tabId,
  frameId,
  documentId,
  url,
  timeStamp,
}: Browser.webNavigation.WebNavigationTransitionCallbackDetails): Promise<void> {
  if (frameId !== 0) return;
  const search = siteVerdict(url, await readCaptureSettings()).status === 'captured' ? searchAt(url) : undefined;
  // A step without words keeps an earlier search from being taken for this one.
  if (search || searchAt(url)) await addStep(tabId, { origin: new URL(url).origin, at: timeStamp, documentId, search });
}

export async function notePage({ tabId, url, documentId }: SendingPage, digest: string, at: number): Promise<void> {
  if (!searchAt(url)) await addStep(tabId, { origin: new URL(url).origin, at, documentId, from: digest });
}

/** The page with what led to it: the last step before it, in its tab or the one that opened that, on its referrer's site. */
export async function withLead(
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
