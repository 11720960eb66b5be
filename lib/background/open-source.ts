import { browser } from 'wxt/browser';
import { type ShowsLoadError, watchLoadErrors } from '../platform/extension';
import type { RouteInput } from '../protocol/routes';
import { holdQuote } from '../protocol/session/held-quotes';
import { withTextFragment } from '../sites/addresses/text-fragment';

const lookEveryMs = 200;
/** Longer than the browser waits for a server. */
const giveUpAfterMs = 150_000;

function responseStatus(): number {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.responseStatus ?? 0;
}

// Polling keeps the service worker alive, and navigation listeners would wake it for every page of every tab.
async function isGone(tabId: number, showsLoadError: ShowsLoadError): Promise<boolean> {
  for (const deadline = Date.now() + giveUpAfterMs; Date.now() < deadline; ) {
    await new Promise((resolve) => setTimeout(resolve, lookEveryMs));
    const tab = await browser.tabs.get(tabId);
    const frame = await browser.webNavigation.getFrame({ tabId, frameId: 0 });
    if (tab.pendingUrl || !frame?.url.startsWith('http')) continue;
    if (await showsLoadError(tabId, frame)) return true;
    const target = { tabId, documentIds: [frame.documentId] };
    const [page] = await browser.scripting.executeScript({ target, func: responseStatus, injectImmediately: true });
    const status = page?.result ?? 0;
    return status === 404 || status === 410 || status >= 500;
  }
  return false;
}

async function replaceIfGone(tabId: number, storedCopy: string, showsLoadError: ShowsLoadError): Promise<void> {
  // A tab that was closed, or whose page the browser protects, is left alone.
  if (await isGone(tabId, showsLoadError).catch(() => false)) await browser.tabs.update(tabId, { url: storedCopy });
}

/** Resolves once the tab is open. If its page then turns out to be gone, the tab shows the stored copy instead. */
export async function openSource({ sourceId, url, quote, isPersonal }: RouteInput<'openSource'>): Promise<undefined> {
  const storedCopy = `/options.html#source=${encodeURIComponent(sourceId)}&passage=${await holdQuote(quote)}`;
  const showsLoadError = watchLoadErrors(AbortSignal.timeout(giveUpAfterMs));
  const address = url && !isPersonal ? withTextFragment(url, quote) : url;
  const { id } = await browser.tabs.create({ url: address ?? storedCopy });
  if (url && id !== undefined) void replaceIfGone(id, `${storedCopy}&gone=1`, showsLoadError);
}
