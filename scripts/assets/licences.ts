import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { projectDir } from '../../cli/system/folders';
import { bundledModels } from '../../lib/core/model-catalogue';

type Manifest = { name: string; version: string; license?: string };

const modulesDir = join(projectDir, 'node_modules');

/** These arrive inside another package's bundle, or as WASM, so no build sees them as modules. */
const unseen = ['@huggingface/jinja', '@huggingface/tokenizers', 'onnxruntime-common', 'assemblyscript'];

/** For packages that are published without their licence's text. */
const holders: Record<string, string> = {
  '@wxt-dev/browser': 'Aaron Klinker',
  wxt: 'Aaron Klinker',
  'onnxruntime-common': 'Microsoft Corporation',
  'onnxruntime-web': 'Microsoft Corporation',
};

const dataCredits = `The small learned parts were trained on examples written for this project, and on:
- LongMemEval (MIT) and Memora by Genies (Apache-2.0)
- article-extraction-benchmark by Zyte (MIT), web-content-extraction-benchmark by Murrough Foley (CC BY 4.0)
  and magic-html by OpenDataLab (Apache-2.0)
- form-autofill by Mozilla (MPL-2.0) and duckduckgo-autofill by DuckDuckGo (Apache-2.0)
The list of public suffixes in tldts is Mozilla's (MPL-2.0), from https://publicsuffix.org.`;

const bundled = new Set(unseen.map((name) => join(modulesDir, name)));

/** The folders of the packages that these files belong to. */
function packagesOf(files: string[]): string[] {
  const inPackage = /^\0?(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/.][^\\/]*)/;
  return files.flatMap((file) => inPackage.exec(file)?.[1] ?? []).map((folder) => join(folder));
}

/** Notes each package that a bundle takes code from. */
export function noteBundled(): { name: string; renderChunk(code: string, chunk: { moduleIds: string[] }): null } {
  return {
    name: 'note-bundled',
    renderChunk(_, { moduleIds }): null {
      for (const folder of packagesOf(moduleIds)) bundled.add(folder);
      return null;
    },
  };
}

const ownLicence = (): Promise<string> => readFile(join(projectDir, 'LICENSE'), 'utf8');

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license }: Manifest = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|copy(ing|right)|notice)/i.test(file));
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), 'utf8')));
  if (texts.length === 0 && license === 'MIT' && holders[name])
    texts.push((await ownLicence()).replace(/^Copyright.*/m, `Copyright (c) ${holders[name]}`));
  if (texts.length === 0)
    throw new Error(`${name} is bundled, but has no licence text. See scripts/assets/licences.ts.`);
  return [`${name} ${version} (${license ?? 'as below'})`, ...texts.map((text) => text.trim())].join('\n\n');
}

async function writeNotices(folder: string, credits: string[], packages: Set<string>): Promise<void> {
  const sections = [
    `Throughline\n\n${(await ownLicence()).trim()}`,
    ...credits,
    ...new Set((await Promise.all([...packages].map(noticeOf))).sort()),
  ];
  await writeFile(join(folder, 'licences.txt'), `${sections.join(`\n\n${'='.repeat(80)}\n\n`)}\n`);
}

/** The extension's. Call once every bundle has been made. */
export async function writeLicences(extensionDir: string): Promise<void> {
  const models = bundledModels.map(({ repository, licence }) => `- https://huggingface.co/${repository} (${licence})`);
  const credits = [
    `Models. The Apache License stands in full under pdfjs-dist.\n${models.join('\n')}\n\n${dataCredits}`,
    `PDF character maps\n\n${(await readFile(join(modulesDir, 'pdfjs-dist/cmaps/LICENSE'), 'utf8')).trim()}`,
  ];
  await writeNotices(extensionDir, credits, bundled);
}

/** For a bundle that was made of `files`. */
export function writeLicencesOf(files: string[], folder: string): Promise<void> {
  return writeNotices(folder, [], new Set(packagesOf(files)));
}
