import { pageSign } from '../privacy/page-signs';
import { deliver } from '../protocol/deliver';
import { pageScope } from '../protocol/page-scope';
import { pageAddress } from './address';
import { isLeftover, snapshotText, type TextSnapshot } from './leftovers';
import { untilRead } from './reading';

/** Less than this is a loading screen, as a rule. */
const minTextLength = 60;
/** An error page must not replace the stored text. But static hosts serve an app's real pages with 404 too. */
const minErrorPageLength = 1_500;
/** After this many looks at an unfinished page, only the user's scrolling or selecting prompts another. */
const timedLooks = 5;
const clickToNavigationMs = 10_000;

type Visit = {
  address: string;
  /** What the previous page of the same app showed. */
  leftovers: TextSnapshot;
  isErrorPage: boolean;
  state: 'waiting' | 'refused' | 'captured';
  waiting?: AbortController;
};

function loadedWithError(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return (load?.responseStatus ?? 0) >= 400;
}

function untilIdle(): Promise<unknown> {
  return new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1_000 }));
}

async function mayExtract(): Promise<boolean | undefined> {
  return pageScope.extractPage ? (await deliver('mayCapture', {})) === 'yes' : deliver('loadExtractor', {});
}

async function capture(visit: Visit, signal: AbortSignal): Promise<Visit['state']> {
  if (pageSign()) return 'waiting';
  if (!(await mayExtract())) return 'refused';
  await untilIdle();
  if (signal.aborted || pageSign()) return 'waiting';
  const page = pageScope.extractPage?.();
  const minLength = visit.isErrorPage ? minErrorPageLength : minTextLength;
  if (page && page.text.length < minLength) {
    const outcome = visit.isErrorPage ? 'error-page' : 'too-little-text';
    await deliver('reportOutcome', { readAt: location.href, outcome });
    return 'waiting';
  }
  if (!page || isLeftover(page.text, visit.leftovers)) return 'waiting';
  return (await deliver('capturePage', { ...page, readAt: location.href, at: Date.now() })) ? 'captured' : 'refused';
}

/** Captures each page of this document that the user reads. Returns a function to call when the rules have changed. */
export function watchPage(signal: AbortSignal): () => void {
  let visit: Visit = {
    address: pageAddress(location.href),
    leftovers: [],
    isErrorPage: loadedWithError(),
    state: 'waiting',
  };
  // Some apps draw the next page before they change the address. What the user clicked on is surely the old one.
  let atClick: { at: number; text: TextSnapshot } | undefined;

  async function follow(current: Visit): Promise<void> {
    current.waiting = new AbortController();
    current.state = 'waiting';
    const waiting = AbortSignal.any([signal, current.waiting.signal]);
    for (let look = 0; current.state === 'waiting' && !waiting.aborted; look++) {
      await untilRead(waiting, look < timedLooks);
      current.state = await capture(current, waiting);
    }
    if (current.state === 'captured') current.leftovers = [];
  }

  function onNavigation(event: NavigationCurrentEntryChangeEvent): void {
    const address = pageAddress(location.href);
    if (address === visit.address) return;
    const onlyQueryReplaced =
      event.navigationType === 'replace' && address.split('?')[0] === visit.address.split('?')[0];
    const clicked = atClick && event.timeStamp - atClick.at < clickToNavigationMs ? atClick.text : undefined;
    const isRedirect =
      visit.state !== 'captured' && (onlyQueryReplaced || (event.navigationType === 'replace' && !clicked));
    visit.waiting?.abort();
    const leftovers = isRedirect ? visit.leftovers : (event.navigationType !== 'traverse' && clicked) || snapshotText();
    visit = { address, leftovers, isErrorPage: isRedirect && visit.isErrorPage, state: 'waiting' };
    atClick = undefined;
    void follow(visit);
  }

  function onClick({ target, timeStamp }: Event): void {
    const mayNavigate = target instanceof Element && target.closest('a, button, [role="link"], [role="button"]');
    if (mayNavigate) atClick = { at: timeStamp, text: snapshotText() };
  }

  function reconsider(): void {
    if (visit.state === 'refused') void follow(visit);
  }

  navigation.addEventListener('currententrychange', onNavigation, { signal });
  addEventListener('click', onClick, { signal, capture: true });
  addEventListener('focus', reconsider, { signal });
  document.addEventListener('visibilitychange', reconsider, { signal });
  void follow(visit);
  return reconsider;
}
