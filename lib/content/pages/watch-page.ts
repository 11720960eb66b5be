import { deliver } from '../../protocol/deliver';
import { pageAddress } from '../../sites/addresses/address';
import { watchAttention } from './attention';
import { type CaptureAttempt, capturePage, type PageVisit } from './capture-page';
import { canonicalOfPage } from './document-info';
import { extentOfPage, hasChanged } from './growth';
import { snapshotText, type TextSnapshot } from './leftovers';
import { untilRead } from './until-read';

/** After this many readings of a page, only the user's scrolling or selecting prompts another. */
const timedLooks = 5;
/** The wait for content that scrolling loads. */
const settleMs = 1_500;
/** After reading a page, wait this many times as long as the reading took. */
const restFactor = 20;
const clickToNavigationMs = 10_000;

type Followed = { visit: PageVisit; reconsider(): void; stop(): void };
type Shown = { text: TextSnapshot; canonical?: string };

function loadedWithError(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return (load?.responseStatus ?? 0) >= 400;
}

/** Captures the visit's page once it is read, again when it has changed, and measures how closely it is read. */
function follow(visit: PageVisit, outer: AbortSignal): Followed {
  const leaving = new AbortController();
  const signal = AbortSignal.any([outer, leaving.signal]);
  let state: CaptureAttempt = 'waiting';
  const reportReading = watchAttention((measures) => {
    const { at, canonical } = visit.kept ?? {};
    if (at) void deliver('reportReading', { ...measures, readAt: visit.address, canonical, at });
  }, signal);

  async function look(): Promise<void> {
    state = 'waiting';
    let [extent, restMs] = [0, 0];
    for (let looks = 0; (state === 'waiting' || state === 'captured') && !signal.aborted; looks++) {
      await untilRead(signal, looks < timedLooks);
      if (visit.kept) await new Promise((resolve) => setTimeout(resolve, settleMs + restMs));
      if (signal.aborted || (visit.kept && !hasChanged(extent))) continue;
      const [began, isFirst] = [performance.now(), !visit.kept];
      extent = extentOfPage();
      state = await capturePage(visit, signal);
      restMs = isFirst ? 0 : (performance.now() - began) * restFactor;
      if (isFirst) reportReading();
    }
  }

  void look();
  return { visit, reconsider: () => void (state === 'refused' && look()), stop: () => leaving.abort() };
}

/** Captures each page of this document that the user reads. Returns a function to call when the rules have changed. */
export function watchPage(signal: AbortSignal): () => void {
  let current = follow({ address: pageAddress(location.href), leftovers: [], isErrorPage: loadedWithError() }, signal);
  const shownNow = (): Shown => ({ text: snapshotText(), canonical: canonicalOfPage() });
  // Some apps draw the next page before they change the address, so the old page's text is recorded at the click.
  let atClick: (Shown & { at: number }) | undefined;

  function onNavigation(event: NavigationCurrentEntryChangeEvent): void {
    const { visit } = current;
    const address = pageAddress(location.href);
    if (address === visit.address) return;
    const onlyQueryReplaced =
      event.navigationType === 'replace' && address.split('?')[0] === visit.address.split('?')[0];
    const clicked = atClick && event.timeStamp - atClick.at < clickToNavigationMs ? atClick : undefined;
    const isRedirect = !visit.kept && (onlyQueryReplaced || (event.navigationType === 'replace' && !clicked));
    const { text, canonical } = (event.navigationType !== 'traverse' && clicked) || shownNow();
    current.stop();
    current = follow(
      isRedirect ? { ...visit, address } : { address, leftovers: text, staleCanonical: canonical, isErrorPage: false },
      signal,
    );
    atClick = undefined;
  }

  function onClick({ target, timeStamp }: Event): void {
    const mayNavigate = target instanceof Element && target.closest('a, button, [role="link"], [role="button"]');
    if (mayNavigate) atClick = { ...shownNow(), at: timeStamp };
  }

  const reconsider = (): void => current.reconsider();
  navigation.addEventListener('currententrychange', onNavigation, { signal });
  addEventListener('click', onClick, { signal, capture: true });
  addEventListener('focus', reconsider, { signal });
  document.addEventListener('visibilitychange', reconsider, { signal });
  return reconsider;
}
