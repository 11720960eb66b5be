import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { copyFile, cp, mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { bundledModels, type Model, type ModelFile, modelFilesOf } from '../../lib/core/model-catalogue';
import { cacheDir } from '../system/folders';
import { download, NotFound } from './download';

export type ModelSupply = {
  cache: string;
  hub: string;
  /** The user's own copies, used instead of the hub. */
  folder?: string;
  stallMs: number;
  report(message: string): void;
};

function supplyFromEnvironment(): ModelSupply {
  return {
    cache: join(cacheDir, 'models'),
    hub: process.env.HF_ENDPOINT || 'https://huggingface.co',
    folder: process.env.THROUGHLINE_MODELS || undefined,
    stallMs: 120_000,
    report: console.error,
  };
}

async function isIntact(path: string, file: ModelFile): Promise<boolean> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex') === file.sha256;
}

/** Puts an unverified copy of `file` at `path`, and returns where it came from. */
async function obtain(model: Model, file: ModelFile, path: string, supply: ModelSupply): Promise<string> {
  const { folder } = supply;
  if (folder) {
    const candidates = [model.repository, model.id].map((name) => join(folder, name, file.path));
    const origin = candidates.find((candidate) => existsSync(candidate));
    if (!origin) throw new Error(`THROUGHLINE_MODELS holds neither ${candidates.join(' nor ')}.`);
    await copyFile(origin, path);
    return origin;
  }
  async function downloadAt(revision: string): Promise<string> {
    const url = `${supply.hub.replace(/\/+$/, '')}/${model.repository}/resolve/${revision}/${file.path}`;
    await download(url, path, file.bytes, supply.stallMs);
    return url;
  }
  supply.report(`Downloading ${model.repository}/${file.path} (${(file.bytes / 1e6).toFixed(1)} MB)`);
  return downloadAt(model.revision).catch((error) => {
    // Some mirrors serve large files only from `main`. The checksum still admits nothing but the pinned bytes.
    if (error instanceof NotFound) return downloadAt('main');
    throw error;
  });
}

async function cacheFile(model: Model, file: ModelFile, path: string, supply: ModelSupply): Promise<void> {
  if (existsSync(path)) {
    if (await isIntact(path, file)) return;
    supply.report(`The cached ${path} is corrupt (its SHA-256 is wrong). Fetching it again.`);
    await rm(path, { force: true });
  }
  await mkdir(dirname(path), { recursive: true });
  const partial = `${path}.${randomUUID()}.partial`;
  try {
    const origin = await obtain(model, file, partial, supply);
    if (!(await isIntact(partial, file))) throw new Error(`${origin} is corrupt: its SHA-256 is not ${file.sha256}.`);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}

/** The folder that holds every file of `model`, each verified. A failure keeps only the files that were verified. */
export async function fetchModel(model: Model, supply: ModelSupply = supplyFromEnvironment()): Promise<string> {
  const folder = join(supply.cache, model.id);
  try {
    for (const file of modelFilesOf(model)) await cacheFile(model, file, join(folder, file.path), supply);
  } catch (error) {
    throw new Error(
      `The model ${model.repository} is not ready. ${(error as Error).message}\n` +
        `Run the command again, or set THROUGHLINE_MODELS to a folder that holds a good copy in ${model.repository}/.`,
    );
  }
  return folder;
}

/** Puts the models that the extension comes with in `models/` under `folder`. */
export async function copyModels(folder: string): Promise<void> {
  for (const model of bundledModels) {
    const cached = await fetchModel(model);
    for (const { path } of modelFilesOf(model)) await cp(join(cached, path), join(folder, 'models', model.id, path));
  }
}
