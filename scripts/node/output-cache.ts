import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDir } from '../../cli/system/folders';
import type { Model } from '../../lib/core/model-catalogue';

const keyLength = 16;

/** Keeps a model's outputs of `width` numbers on disk, by input, so that a second evaluation need not run it again. */
export function cacheOutputs(model: Model, width: number, run: (input: string) => Promise<Float32Array>): typeof run {
  const folder = join(cacheDir, 'outputs');
  const path = join(folder, `${model.id}-${model.weights.sha256.slice(0, 12)}-${model.maxTokens}`);
  mkdirSync(folder, { recursive: true });
  const file = existsSync(path) ? readFileSync(path) : Buffer.alloc(0);
  const rowLength = keyLength + width * 4;
  const whole = file.length - (file.length % rowLength);
  if (whole < file.length) truncateSync(path, whole);
  const known = new Map<string, Float32Array>();
  for (let at = 0; at < whole; at += rowLength) {
    known.set(
      file.toString('hex', at, at + keyLength),
      new Float32Array(file.buffer, file.byteOffset + at + keyLength, width),
    );
  }
  return async (input) => {
    const key = createHash('sha256').update(input).digest().subarray(0, keyLength);
    const cached = known.get(key.toString('hex'));
    if (cached) return cached;
    const output = await run(input);
    known.set(key.toString('hex'), output);
    appendFileSync(path, Buffer.concat([key, new Uint8Array(output.buffer, output.byteOffset, output.byteLength)]));
    return output;
  };
}
