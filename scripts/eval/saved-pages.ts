import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { chromium, type JSHandle } from 'playwright-core';
import { ensureBrowser } from '../../cli/browser/find';
import { offline } from '../../cli/browser/launch';
import { FileTasks, readTaskFile, readTasks } from './set';

/** Starting a renderer for each site takes longer than reading its page. No page runs a script. */
const inOneProcess = ['--disable-site-isolation-trials', '--disable-features=BackForwardCache,RenderDocument'];

const headers = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
};

export type SavedPage = { id: string; url: string; read(): Promise<Buffer | string> };

export async function pagesOfSet(folder: string): Promise<SavedPage[]> {
  const { files } = await readTasks(folder, FileTasks);
  return files.map(({ id, path, url }) => ({
    id,
    url: url ?? 'https://page.invalid/',
    read: () => readTaskFile(folder, path),
  }));
}

/**
 * Shows each page, of a set's folder or of a list, in Chromium, at its own address and with all other requests refused, and calls `use` with
 * the exports of `module`, bundled and run in that page. Returns the results by file id.
 */
export async function inEachPage<Exports, Result>(
  pages: string | SavedPage[],
  module: URL,
  use: (exports: JSHandle<Exports>) => Promise<Result>,
): Promise<Record<string, Result>> {
  const files = typeof pages === 'string' ? await pagesOfSet(pages) : pages;
  const entryPoints = [fileURLToPath(module)];
  const { outputFiles } = await build({ entryPoints, bundle: true, write: false, minify: true, globalName: 'bundle' });
  const browser = await chromium.launch({ executablePath: ensureBrowser(), args: [...offline, ...inOneProcess] });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 860 } });
    let body: Buffer | string | undefined;
    await page.route('**', (route) => {
      const isPage = route.request().isNavigationRequest() && route.request().frame() === page.mainFrame();
      return isPage ? route.fulfill({ headers, body }) : route.abort();
    });
    const results: Record<string, Result> = {};
    for (const [done, { id, url, read }] of files.entries()) {
      if (done % 50 === 0) console.error(`Page ${done + 1} of ${files.length}`);
      body = await read();
      // Without its fragment, the address of the page before loads again too.
      await page.goto(url.replace(/#.*/, ''), { timeout: 120_000 });
      results[id] = await use(await page.evaluateHandle(`(() => { ${outputFiles[0]?.text}; return bundle; })()`));
    }
    return results;
  } finally {
    await browser.close();
  }
}
