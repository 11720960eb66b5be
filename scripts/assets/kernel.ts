import { execFile } from 'node:child_process';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { projectDir } from '../folders';

/** Compiles the vector scan to `wasm/kernel.wasm` under `publicDir`. */
export async function compileKernel(publicDir: string): Promise<void> {
  await mkdir(join(publicDir, 'wasm'), { recursive: true });
  // In a process of its own, because importing the compiler replaces Array.prototype.sort.
  await promisify(execFile)(process.execPath, [
    join(projectDir, 'node_modules/assemblyscript/bin/asc.js'),
    join(projectDir, 'lib/memory/search/kernel.as.ts'),
    ...['--outFile', join(publicDir, 'wasm', 'kernel.wasm')],
    ...['-O3', '--runtime', 'stub', '--noAssert', '--enable', 'simd', '--initialMemory', '4'],
  ]);
}
