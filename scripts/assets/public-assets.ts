import { cp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { bundledModels, filesOf } from '../../lib/models/catalogue';
import { compileKernel } from './kernel';
import { fetchModel } from './models';

/** The plain build runs on the processor; WebGPU needs the asyncify one. */
const runtimeFiles = ['.mjs', '.wasm', '.asyncify.mjs', '.asyncify.wasm'].map((end) => `ort-wasm-simd-threaded${end}`);

async function copyRuntime(publicDir: string): Promise<void> {
  const { resolve } = createRequire(import.meta.url);
  for (const name of runtimeFiles) await cp(resolve(`onnxruntime-web/${name}`), join(publicDir, 'wasm', name));
  await cp(join(resolve('pdfjs-dist/package.json'), '../cmaps'), join(publicDir, 'cmaps'), { recursive: true });
}

async function copyModels(publicDir: string): Promise<void> {
  for (const model of bundledModels) {
    const cached = await fetchModel(model);
    for (const { path } of filesOf(model)) await cp(join(cached, path), join(publicDir, 'models', model.id, path));
  }
}

/** Makes the parts of `public/` that are not committed, from scratch so that nothing stale is bundled. */
export async function preparePublicAssets(publicDir: string): Promise<void> {
  for (const folder of ['wasm', 'cmaps', 'models']) await rm(join(publicDir, folder), { recursive: true, force: true });
  await copyRuntime(publicDir);
  await compileKernel(publicDir);
  await copyModels(publicDir);
}
