import { type Browser, browser } from 'wxt/browser';
import { watchEngine } from './channels';
import { isAwakeWanted, isFirefox } from './firefox';

/** WXT's type definitions are Chromium's. */
type FirefoxApi = {
  sidebarAction: Record<'open' | 'toggle', () => Promise<void>>;
  commands: { openShortcutSettings(): Promise<void> };
};

const firefox = browser as unknown as FirefoxApi;
const enginePage = '/offscreen.html';
const lookEveryMs = 1_000;
const monthInSeconds = 30 * 86_400;

/** Both browsers report the user as idle after this long. */
export const idleAfterSeconds = 60;

const hasOpenPage = (): boolean =>
  browser.extension.getViews().some((view) => (view as unknown as Window).top !== window);

/**
 * Keeps Firefox from unloading the background while the engine works or an extension page is open. Any extension API
 * call resets its idle timer.
 */
function keepBackgroundWhileWanted(): void {
  let hasEngineWorked = false;
  watchEngine((): void => {
    hasEngineWorked = true;
  });
  setInterval(async (): Promise<void> => {
    if (!hasEngineWorked && !hasOpenPage() && !(await isAwakeWanted())) return;
    hasEngineWorked = false;
    await browser.runtime.getPlatformInfo();
  }, lookEveryMs);
}

/** Call as the background starts. */
export function adaptBackground(): void {
  if (isFirefox) {
    browser.action.onClicked.addListener(() => firefox.sidebarAction.toggle());
    keepBackgroundWhileWanted();
  } else {
    void browser.storage.local.setAccessLevel({ accessLevel: 'TRUSTED_CONTEXTS' });
    void browser.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
  }
}

/**
 * Call as the background starts. After unloading the background, Firefox reports an idle user again and so wakes it in
 * a loop, even if the listener was removed. The detection interval is therefore raised to a month before each unload.
 */
export function watchIdleState(onChange: () => void): void {
  let isAway = false;
  browser.idle.onStateChanged.addListener((state): void => {
    isAway = state !== 'active';
    onChange();
  });
  if (!isFirefox) return;
  const reportSoon = (): void => browser.idle.setDetectionInterval(idleAfterSeconds);
  reportSoon();
  browser.runtime.onSuspend.addListener(() => isAway && browser.idle.setDetectionInterval(monthInSeconds));
  browser.runtime.onSuspendCanceled.addListener(reportSoon);
}

/** The page that starts the engine's worker is an offscreen document, or in Firefox a frame of the background page. */
export async function hasEnginePage(): Promise<boolean> {
  if (isFirefox) return frames.length > 0;
  return (await browser.runtime.getContexts({ contextTypes: ['OFFSCREEN_DOCUMENT'] })).length > 0;
}

export async function openEnginePage(): Promise<void> {
  if (isFirefox) return document.body.append(Object.assign(document.createElement('iframe'), { src: enginePage }));
  await browser.offscreen.createDocument({
    url: enginePage,
    reasons: ['WORKERS'],
    justification: 'Runs the workers that store and search the memory on this device.',
  });
}

/** Closing the page also ends its workers. */
export async function closeEnginePage(): Promise<void> {
  return isFirefox ? document.querySelector('iframe')?.remove() : browser.offscreen.closeDocument();
}

/** Call before the first `await` of a gesture. */
export async function openPanel(windowId?: number): Promise<void> {
  if (isFirefox) return firefox.sidebarAction.open();
  const id = windowId ?? (await browser.windows.getCurrent()).id;
  if (id !== undefined) await browser.sidePanel.open({ windowId: id });
}

export async function openShortcutSettings(): Promise<void> {
  if (isFirefox) await firefox.commands.openShortcutSettings();
  else await browser.tabs.create({ url: 'chrome://extensions/shortcuts' });
}

/** False for a prerendered document or one kept for the Back button. Firefox neither lists those nor lets them send. */
export function isShownDocument({ documentLifecycle }: { documentLifecycle?: string }): boolean {
  return isFirefox || documentLifecycle === 'active';
}

function refusesScripts(tabId: number): Promise<boolean> {
  return browser.scripting.executeScript({ target: { tabId }, func: () => true, injectImmediately: true }).then(
    ([page]) => !page?.result,
    () => true,
  );
}

export type ShowsLoadError = (tabId: number, frame: { errorOccurred: boolean }) => Promise<boolean>;

/**
 * Returns a check of whether a tab shows a load error, for loads that begin before `signal` aborts. Firefox reports
 * errors only by an event, which also fires when one load replaces another.
 */
export function watchLoadErrors(signal: AbortSignal): ShowsLoadError {
  if (!isFirefox) return async (_, frame) => frame.errorOccurred;
  const failed = new Set<number>();
  const note = ({ tabId, frameId }: { tabId: number; frameId: number }): void => void (frameId || failed.add(tabId));
  browser.webNavigation.onErrorOccurred.addListener(note);
  signal.addEventListener('abort', () => browser.webNavigation.onErrorOccurred.removeListener(note));
  return async (tabId) => failed.has(tabId) && refusesScripts(tabId);
}

/** Firefox runs no add-on's script in its PDF viewer, its error pages and Mozilla's own sites. */
export async function isClosedToScripts({ id = -1, status, url = '' }: Browser.tabs.Tab): Promise<boolean> {
  return isFirefox && status === 'complete' && url.startsWith('http') && refusesScripts(id);
}

const everySite = { origins: ['<all_urls>'] };

/** Firefox has one switch for all sites, and says nothing in the toolbar when it is off. */
export async function lacksSiteAccess(): Promise<boolean> {
  return isFirefox && !(await browser.permissions.contains(everySite));
}

export function askForSiteAccess(): Promise<boolean> {
  return browser.permissions.request(everySite);
}
