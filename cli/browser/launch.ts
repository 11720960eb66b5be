import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type BrowserContext, type CDPSession, chromium, type Page } from 'playwright-core';
import { buildDir } from '../system/folders';
import { ensureBrowser } from './find';

export type LaunchOptions = { profileDir: string; extensionDir?: string; args?: string[] };

/** A headless browser with the extension loaded, which can reach no host but this machine. */
export type RunningBrowser = {
  context: BrowserContext;
  /** A DevTools session with the browser itself. */
  cdp: CDPSession;
  extensionId: string;
  /** The address of one of the extension's files, such as `options.html#privacy`. */
  url(path: string): string;
  /** A background tab of the extension that runs none of its code. Extension APIs can be evaluated in it. */
  control: Page;
};

// Makes Playwright treat the side panel and the offscreen document as pages.
process.env.PW_CHROMIUM_ATTACH_TO_OTHER = '1';

export const offline: string[] = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
];

/** The open page whose address starts with `prefix`, once there is one. */
export async function waitForPage(context: BrowserContext, prefix: string): Promise<Page> {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; ) {
    const page = context.pages().find((candidate) => candidate.url().startsWith(prefix));
    if (page) return page;
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
  throw new Error(`${prefix} did not open.`);
}

export async function launchBrowser(options: LaunchOptions): Promise<RunningBrowser> {
  const { profileDir, extensionDir = buildDir, args = [] } = options;
  if (!existsSync(join(extensionDir, 'manifest.json'))) {
    throw new Error(`There is no built extension in ${extensionDir}. Run "npm run build" first.`);
  }
  const context = await chromium.launchPersistentContext(profileDir, {
    executablePath: ensureBrowser(),
    viewport: null,
    ignoreDefaultArgs: ['--disable-extensions'],
    args: ['--enable-unsafe-extension-debugging', '--window-size=1280,860', '--disable-quic', ...offline, ...args],
  });
  try {
    const cdp = await context.browser()?.newBrowserCDPSession();
    if (!cdp) throw new Error('The browser closed while it was starting.');
    const [worker, { id }] = await Promise.all([
      context.waitForEvent('serviceworker'),
      cdp.send('Extensions.loadUnpacked', { path: extensionDir }),
    ]);
    // Opening one of the extension's pages while its service worker installs sometimes makes Chromium drop the worker.
    await worker.evaluate(`(async () => {
      while (!registration.active) await new Promise((next) => setTimeout(next, 25));
    })()`);
    const url = (path: string): string => `chrome-extension://${id}/${path}`;
    await cdp.send('Target.createTarget', { url: url('manifest.json'), background: true });
    return { context, cdp, extensionId: id, url, control: await waitForPage(context, url('manifest.json')) };
  } catch (error) {
    await context.close();
    throw error;
  }
}

/** Ends the browser as a crash would: nothing is flushed. */
export async function killBrowser({ context, cdp }: RunningBrowser): Promise<void> {
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  const closed = context.waitForEvent('close');
  for (const { type, id } of processInfo) if (type === 'browser') process.kill(id, 'SIGKILL');
  await closed;
}
