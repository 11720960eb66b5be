import { rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';
import { controlScript } from '../../cli/browser/control-script';
import { chatAppScript } from '../../cli/demo/chat/app-script';
import { commandFile, projectDir } from '../../cli/system/folders';
import { writeLicencesOf } from './licences';

/** The demo's page scripts are bundled on demand in a checkout. A package has neither their sources nor a bundler. */
const readyMade: Plugin = {
  name: 'ready-made-page-scripts',
  setup({ onLoad }): void {
    const giving = (name: string, script: string): { contents: string } => ({
      contents: `export const ${name} = () => ${JSON.stringify(script)};`,
    });
    onLoad({ filter: /browser.control-script\.ts$/ }, () => giving('controlScript', controlScript()));
    onLoad({ filter: /chat.app-script\.ts$/ }, () => giving('chatAppScript', chatAppScript()));
  },
};

const filesUsed = ({ outputs }: Metafile): string[] =>
  Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs).map((path) => resolve(path)));

/** Makes `dist/` anew, with the `throughline` command and all that it imports but the browser driver. */
export async function bundleCommand(): Promise<void> {
  await rm(dirname(commandFile), { recursive: true, force: true });
  const { metafile } = await build({
    entryPoints: [join(projectDir, 'cli/throughline.ts')],
    outdir: dirname(commandFile),
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
    external: ['playwright-core'],
    plugins: [readyMade],
    metafile: true,
  });
  const pageScripts = await build({
    entryPoints: ['cli/browser/control-page.ts', 'cli/demo/chat/chat-app.ts'].map((path) => join(projectDir, path)),
    outdir: 'unwritten',
    bundle: true,
    write: false,
    metafile: true,
  });
  const files = [metafile, pageScripts.metafile].flatMap(filesUsed);
  await writeLicencesOf(files, dirname(commandFile));
}
