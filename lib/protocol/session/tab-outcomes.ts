import { browser } from 'wxt/browser';
import { browserSettingsById } from '../../platform/browser-setting';
import { pageAddress } from '../../sites/addresses/address';
import type { RecordKind } from '../../sites/private-pages/record-kinds';
import type { TabReport } from '../tab-outcome';

type Page = { tabId: number; url: string };
type Entry = { address: string; documentId?: string; report: TabReport };

const outcomes = browserSettingsById<number, Entry | undefined>('session', 'outcome', undefined);

export async function documentIn(tabId: number): Promise<string | undefined> {
  return (await browser.webNavigation.getFrame({ tabId, frameId: 0 }).catch(() => undefined))?.documentId;
}

/** Records what happened to the tab's page, until the tab reloads or shows another address. */
export async function noteOutcome({ tabId, url }: Page, report: TabReport): Promise<undefined> {
  await navigator.locks.request('tab-outcomes', async (): Promise<void> => {
    const earlier = await tabOutcomeOf({ tabId, url });
    const entry = { address: pageAddress(url), documentId: await documentIn(tabId), report: { ...earlier, ...report } };
    await outcomes.of(tabId).write(entry);
  });
}

/**
 * Records that the page looks like a private record and was not captured. One that the user has already saved keeps its
 * outcome.
 */
export async function noteHeldBack(page: Page, record: RecordKind): Promise<void> {
  const earlier = await tabOutcomeOf(page);
  if (earlier.outcome !== 'remembered' || !earlier.record) await noteOutcome(page, { outcome: 'held-back', record });
}

export async function tabOutcomeOf({ tabId, url }: Page): Promise<TabReport> {
  const entry = await outcomes.of(tabId).read();
  const isCurrent = entry?.address === pageAddress(url) && entry.documentId === (await documentIn(tabId));
  return isCurrent ? entry.report : { outcome: 'waiting' };
}

export function dropOutcome(tabId: number): Promise<void> {
  return outcomes.of(tabId).remove();
}

export function watchOutcomes(listener: () => void): () => void {
  return outcomes.watch(listener);
}
