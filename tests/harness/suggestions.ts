import type { Page } from '@playwright/test';
import { submitCaptures, untilEmbedded } from '../../cli/browser/control';
import { sensitivities } from '../../lib/core/slots';
import { suggestionsCommandId, type TabSuggestions } from '../../lib/protocol/drafts';
import { type App, expect } from '.';
import { call, tabIdOf } from './tabs';

export const aboutMe = ['I am coeliac, so I eat gluten-free food.', 'I live in Porto and we eat out every Friday.'];
export const question = 'where should we eat on Friday?';

export async function rememberAboutMe(app: App): Promise<void> {
  const turns = aboutMe.map((text, at) => ({ id: String(at), author: 'self' as const, text }));
  await submitCaptures(app, [{ kind: 'chat', conversation: 'sample', title: 'About me', turns, at: Date.now() }]);
  await untilProfiled(app);
}

export async function untilProfiled(app: App): Promise<void> {
  await expect.poll(async () => JSON.stringify(await app.engine.profile.facts())).toMatch(/^(?=.*coeliac)(?=.*Porto)/i);
  await untilEmbedded(app);
}

export function allowEverything(app: App, destination: string): Promise<void> {
  const grant = { spaces: ['personal'], kinds: [...sensitivities] };
  return app.engine.sharing.edit({ action: 'grant', destination, grant });
}

export async function badgeOf(app: App, page: Page): Promise<string> {
  return app.control.evaluate((tabId) => chrome.action.getBadgeText({ tabId }), await tabIdOf(app, page));
}

/** Waits until the suggestions are those for a draft that begins with `text`. */
export async function suggestionsFor(app: App, page: Page, text: string): Promise<TabSuggestions> {
  const tabId = await tabIdOf(app, page);
  let tab: TabSuggestions | undefined;
  await expect
    .poll(
      async () => {
        tab = await call(app, 'tabSuggestions', { tabId });
        return tab?.suggestions && !tab.isPending && tab.draft.text.startsWith(text);
      },
      { message: `suggestions for “${text}”`, intervals: [100] },
    )
    .toBe(true);
  return tab as TabSuggestions;
}

/** Runs `func` where the extension's scripts run in the page. */
export async function inScriptsWorld<Result>(app: App, page: Page, func: () => Result): Promise<Awaited<Result>> {
  const tabId = await tabIdOf(app, page);
  return app.control.evaluate(
    `chrome.scripting.executeScript({ target: { tabId: ${tabId} }, func: ${func} }).then(([frame]) => frame.result)`,
  );
}

type Deadlines = { deadlines: { ms: number; pass(): void }[] };

/** Waits until the page knows the rules. From then on a held Send's time runs out only at `passDeadline`. */
export async function stopTheClock(app: App, page: Page): Promise<void> {
  await inScriptsWorld(app, page, () => {
    const world = Object.assign(globalThis, { deadlines: [] }) as Deadlines;
    AbortSignal.timeout = (ms) => {
      const clock = new AbortController();
      world.deadlines.push({ ms, pass: () => clock.abort() });
      return clock.signal;
    };
  });
  await untilRulesKnown(app, page);
}

export async function untilRulesKnown(app: App, page: Page): Promise<void> {
  await app.control.evaluate(
    (tabId) => chrome.tabs.sendMessage(tabId, { request: 'rulesChanged', args: [] }, { frameId: 0 }),
    await tabIdOf(app, page),
  );
}

/** Returns how long each Send that was held since the last call would have waited. */
export function passDeadline(app: App, page: Page): Promise<number[]> {
  return inScriptsWorld(app, page, () =>
    (globalThis as unknown as Deadlines).deadlines.splice(0).map(({ ms, pass }) => {
      pass();
      return ms;
    }),
  );
}

/** A headless browser has neither shortcuts nor menus, so this raises their event, and waits for the work to end. */
export async function askForSuggestions(app: App, page: Page, menuInFrame?: number): Promise<void> {
  const [worker] = app.context.serviceWorkers();
  if (!worker) throw new Error('The background is not running.');
  await worker.evaluate(
    async ({ tabId, id, frameId }) => {
      // Fails unless the item exists.
      await chrome.contextMenus.update(id, {});
      const [event, what] =
        frameId === undefined
          ? [chrome.commands.onCommand, id]
          : [chrome.contextMenus.onClicked, { menuItemId: id, frameId, editable: true }];
      Reflect.get(event, 'dispatch').call(event, what, await chrome.tabs.get(tabId));
      await navigator.locks.request(`insert-suggestions:${tabId}`, () => undefined);
    },
    { tabId: await tabIdOf(app, page), id: suggestionsCommandId, frameId: menuInFrame },
  );
}
