import { execFile } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { projectDir } from '../../cli/system/folders';

const kernels = {
  kernel: { source: 'lib/memory/index/kernel.as.ts', options: '--enable simd --initialMemory 4' },
  bert: {
    source: 'lib/models/bert/kernel.as.ts',
    options: '--enable simd,relaxed-simd,threads --importMemory --sharedMemory --maximumMemory 16384',
  },
};

export type KernelName = keyof typeof kernels;

/** Compiles the vector scan, or BERT's layers, to `wasm/NAME.wasm` under `publicDir`. */
export async function compileKernel(publicDir: string, name: KernelName): Promise<void> {
  const { source, options } = kernels[name];
  await mkdir(join(publicDir, 'wasm'), { recursive: true });
  // In a process of its own, because importing the compiler replaces Array.prototype.sort.
  await promisify(execFile)(process.execPath, [
    join(projectDir, 'node_modules/assemblyscript/bin/asc.js'),
    join(projectDir, source),
    ...['--outFile', join(publicDir, 'wasm', `${name}.wasm`)],
    ...['-O3', '--runtime', 'stub', '--noAssert', ...options.split(' ')],
  ]);
}
