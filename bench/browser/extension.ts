import { cp, mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type BuildOptions, build } from 'esbuild';
import type { Page } from 'playwright-core';
import { setSettings } from '../../cli/browser/control';
import { launchBrowser, type RunningBrowser } from '../../cli/browser/launch';
import { buildDir } from '../../cli/system/folders';

type Workers = {
  fill: typeof import('../workers/fill');
  orama: typeof import('../workers/orama');
  'row-scan': typeof import('../workers/row-scan');
  stock: typeof import('../workers/stock');
  client: typeof import('../workers/client');
};

/** Runs `work` in a browser with the built extension. Every call uses the same profile. */
type InBrowser = <Result>(
  models: 'real' | 'synthetic',
  work: (browser: RunningBrowser) => Promise<Result>,
) => Promise<Result>;

const workersDir = fileURLToPath(new URL('../workers', import.meta.url));
const bundling: BuildOptions = { bundle: true, format: 'esm', conditions: ['onnxruntime-web-use-extern-wasm'] };

async function copyBuild(extensionDir: string, models: 'real' | 'synthetic'): Promise<void> {
  await cp(buildDir, extensionDir, { recursive: true });
  for (const name of ['fill', 'orama', 'row-scan', 'stock', 'client'] satisfies (keyof Workers)[]) {
    const contents = `import { run } from './${name}';
      onmessage = ({ data }) => run(data).then((value) => postMessage({ value }), (error) => postMessage({ error }));`;
    await build({
      ...bundling,
      stdin: { contents, resolveDir: workersDir },
      outfile: join(extensionDir, 'bench', `${name}.js`),
    });
  }
  if (models === 'real') return;
  const assets = join(extensionDir, 'assets');
  const replaced = (await readdir(assets)).find((name) => name.startsWith('models-worker')) as string;
  await build({ ...bundling, entryPoints: [join(workersDir, 'synthetic-models.ts')], outfile: join(assets, replaced) });
}

export async function withProfile<Result>(run: (inBrowser: InBrowser) => Promise<Result>): Promise<Result> {
  const scratch = await mkdtemp(join(tmpdir(), 'throughline-bench-'));
  const extensionDir = join(scratch, 'extension');
  try {
    return await run(async (models, work) => {
      await copyBuild(extensionDir, models);
      const args = ['--enable-blink-features=ForceEagerMeasureMemory'];
      const browser = await launchBrowser({ profileDir: join(scratch, 'profile'), extensionDir, args });
      try {
        await setSettings(browser, { agreed: true });
        return await work(browser);
      } finally {
        await browser.context.close();
      }
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** The worker lives on until the browser closes. */
export function inWorker<Name extends keyof Workers>(
  { control }: RunningBrowser,
  name: Name,
  input: Parameters<Workers[Name]['run']>[0],
): ReturnType<Workers[Name]['run']> {
  console.error(`Running ${name}`);
  return control.evaluate(`new Promise((resolve, reject) => {
    const worker = (globalThis[Symbol()] = new Worker('/bench/${name}.js', { type: 'module' }));
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = ({ data }) => (data.error ? reject(data.error) : resolve(data.value));
    worker.postMessage(${JSON.stringify(input)});
  })`) as ReturnType<Workers[Name]['run']>;
}

/** What one of `page`'s workers holds after garbage collection, in units of 10⁶ bytes. */
export async function workerMemoryMb(page: Page, script: string): Promise<number> {
  type Measured = { breakdown: { bytes: number; attribution: { url: string }[] }[] };
  const { breakdown } = await page.evaluate<Measured>('performance.measureUserAgentSpecificMemory()');
  const parts = breakdown.filter(({ attribution }) => attribution.some(({ url }) => url.includes(script)));
  if (parts.length === 0) throw new Error(`The browser reported no memory for ${script}.`);
  return parts.reduce((sum, { bytes }) => sum + bytes, 0) / 1e6;
}
