import { cp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { copyModels } from '../../cli/extension/models';
import { compileKernel } from './kernel';

/** The plain build runs on the processor; WebGPU needs the asyncify one. */
const runtimeFiles = ['.mjs', '.wasm', '.asyncify.mjs', '.asyncify.wasm'].map((end) => `ort-wasm-simd-threaded${end}`);

async function copyRuntime(publicDir: string): Promise<void> {
  const { resolve } = createRequire(import.meta.url);
  for (const name of runtimeFiles) await cp(resolve(`onnxruntime-web/${name}`), join(publicDir, 'wasm', name));
  await cp(join(resolve('pdfjs-dist/package.json'), '../cmaps'), join(publicDir, 'cmaps'), { recursive: true });
}

/** The WASM and the PDF character maps. */
export async function prepareRuntime(publicDir: string): Promise<void> {
  for (const folder of ['wasm', 'cmaps']) await rm(join(publicDir, folder), { recursive: true, force: true });
  await copyRuntime(publicDir);
  await Promise.all([compileKernel(publicDir, 'kernel'), compileKernel(publicDir, 'bert')]);
}

/** Makes the parts of `public/` that are not committed, from scratch so that nothing stale is bundled. */
export async function preparePublicAssets(publicDir: string): Promise<void> {
  await prepareRuntime(publicDir);
  await rm(join(publicDir, 'models'), { recursive: true, force: true });
  await copyModels(publicDir);
}
