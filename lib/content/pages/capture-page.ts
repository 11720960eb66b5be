import { captureLimits } from '../../core/capture-limits';
import { deliver } from '../../protocol/deliver';
import type { PageText } from '../../protocol/extracted';
import type { PageOutcome } from '../../protocol/tab-outcome';
import { pageScope } from '../scope/page-scope';
import { arrivalOfPage } from './arrival';
import { showsPdf } from './document-info';
import { withScrolledAwayText } from './growth';
import { isLeftover, type TextSnapshot } from './leftovers';
import { pageSign } from './page-signs';

/** Less than this is a loading screen, as a rule. */
const minTextLength = 60;
/** An error page must not replace the stored text. But static hosts serve an app's real pages with 404 too. */
const minErrorPageLength = 1_500;

/** One visit to one address. */
export type PageVisit = {
  address: string;
  /** What the previous page of the same app showed, and the canonical address that it named. */
  leftovers: TextSnapshot;
  staleCanonical?: string;
  isErrorPage: boolean;
  /**
   * What was last captured. Later text reuses its time `at`, so that it cannot bring back a page that was forgotten
   * meanwhile.
   */
  kept?: Partial<PageText> & { at: number };
};

/** `waiting`: look again later. `refused`: look again when the rules change. `done`: there is nothing more to read. */
export type CaptureAttempt = 'waiting' | 'refused' | 'captured' | 'done';

function untilIdle(): Promise<unknown> {
  return new Promise((resolve) => requestIdleCallback(resolve, { timeout: 1_000 }));
}

async function mayExtract(): Promise<boolean | undefined> {
  return pageScope.extract
    ? (await deliver('mayCapture', {})) === 'yes'
    : deliver('loadExtractor', { isPdf: showsPdf() });
}

async function skip(visit: PageVisit, outcome: PageOutcome): Promise<CaptureAttempt> {
  if (!visit.kept) await deliver('reportOutcome', { readAt: visit.address, outcome });
  return showsPdf() ? 'done' : 'waiting';
}

async function tooLong(visit: PageVisit): Promise<CaptureAttempt> {
  await deliver('reportOutcome', { readAt: visit.address, outcome: 'too-long' });
  return 'done';
}

async function keepText(visit: PageVisit, page: PageText): Promise<CaptureAttempt> {
  if (page.text.length < (visit.isErrorPage ? minErrorPageLength : minTextLength))
    return skip(visit, visit.isErrorPage ? 'error-page' : 'too-little-text');
  if (isLeftover(page.text, visit.leftovers)) return 'waiting';
  const { kept } = visit;
  const text = kept?.text && kept.title === page.title ? withScrolledAwayText(kept.text, page.text) : page.text;
  if (text.length > captureLimits.textLength) return tooLong(visit);
  if (text === kept?.text) return 'captured';
  const canonical = kept ? kept.canonical : page.canonical === visit.staleCanonical ? undefined : page.canonical;
  const next = { title: page.title, text, canonical, at: kept?.at ?? Date.now() };
  const origins = { clues: page.clues, readAt: visit.address, arrival: arrivalOfPage() };
  if (!(await deliver('capturePage', { ...next, ...origins }))) return 'refused';
  visit.kept = next;
  visit.leftovers = [];
  return page.isCut ? tooLong(visit) : 'captured';
}

/**
 * Reads the page when the browser is idle, and sends it to the background if the rules allow and it has enough new
 * text.
 */
export async function capturePage(visit: PageVisit, signal: AbortSignal): Promise<CaptureAttempt> {
  if (pageSign()) return 'waiting';
  if (!(await mayExtract())) return 'refused';
  await untilIdle();
  const page = signal.aborted || pageSign() ? undefined : await pageScope.extract?.(false);
  if (!page) return 'waiting';
  if ('unreadable' in page) return skip(visit, page.unreadable);
  if ('text' in page) return keepText(visit, page);
  const [{ isCut, ...pdf }, at] = [page, Date.now()];
  if (!(await deliver('capturePdf', { ...pdf, readAt: visit.address, arrival: arrivalOfPage(), at }))) return 'refused';
  visit.kept = { at };
  return isCut ? tooLong(visit) : 'done';
}
