import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, type Page } from '@playwright/test';
import { engineOf, saveNote, setSettings } from '../../cli/browser/control';
import {
  killBrowser,
  type LaunchOptions,
  launchBrowser,
  type RunningBrowser,
  waitForPage,
} from '../../cli/browser/launch';
import { openPanel } from '../../cli/browser/panel';
import { serve, visit } from '../../cli/browser/serve';
import type { Engine } from '../../lib/protocol/engine/types';
import type { Settings } from '../../lib/protocol/settings/settings';
import { frugal } from '../../scripts/stress/frugal';

export { expect } from '@playwright/test';

export type App = RunningBrowser & {
  profileDir: string;
  engine: Engine;
  agree(): Promise<void>;
  setSettings(change: Partial<Settings>): Promise<void>;
  saveNote(text: string): Promise<void>;
  serve(url: string, html: string): Promise<void>;
  visit(url: string, html?: string): Promise<Page>;
  openPanel(beside?: Page): Promise<Page>;
  kill(): Promise<void>;
  /** Closes the browser if it still runs, and starts it on the same profile. Served pages must be served again. */
  relaunch(options?: Partial<LaunchOptions>): Promise<App>;
};

type Launch = (options?: Partial<LaunchOptions>) => Promise<App>;

function appOf(browser: RunningBrowser, options: LaunchOptions, launch: Launch): App {
  return {
    ...browser,
    profileDir: options.profileDir,
    engine: engineOf(browser),
    agree: () => setSettings(browser, { agreed: true, hasChosenBackups: true }),
    setSettings: (change) => setSettings(browser, change),
    saveNote: (text) => saveNote(browser, text),
    serve: (url, html) => serve(browser, url, html),
    visit: (url, html) => visit(browser, url, html),
    openPanel: (beside) => openPanel(browser, beside),
    kill: () => killBrowser(browser),
    async relaunch(changes) {
      await browser.context.close();
      return launch({ ...options, ...changes });
    },
  };
}

/** `launch` starts a fresh install on a throw-away profile. `app` is one whose user has agreed to capture. */
export const test = base.extend<{ launch: Launch; app: App }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  launch: async ({}, use) => {
    const scratch = await mkdtemp(join(tmpdir(), 'throughline-test-'));
    const launched: RunningBrowser[] = [];
    const launch: Launch = async (given) => {
      const options = { profileDir: join(scratch, `profile-${launched.length}`), ...given };
      const browser = await launchBrowser({ ...options, args: [...frugal, ...(options.args ?? [])] });
      launched.push(browser);
      return appOf(browser, options, launch);
    };
    await use(launch);
    for (const { context } of launched) await context.close();
    await rm(scratch, { recursive: true, force: true, maxRetries: 5 });
  },
  app: async ({ launch }, use) => {
    const app = await launch();
    // Left to itself, the welcome page could open late and take the front from a test's own tab.
    const welcome = await waitForPage(app.context, app.url('options.html#welcome'));
    await app.agree();
    await welcome.close();
    await use(app);
  },
});
