import { env, pipeline } from '@huggingface/transformers';
import { defaultEmbedder } from '../../lib/core/model-catalogue';
import { timed, timeEach } from '../measure/timing';

/** Passages a second of the transformers.js pipeline with its default runtime, on one thread, one text at a time. */
export async function run(texts: string[]): Promise<number> {
  Object.assign(env, {
    allowLocalModels: true,
    allowRemoteModels: false,
    localModelPath: '/models/',
    useBrowserCache: false,
    useWasmCache: false,
  });
  Object.assign(env.backends.onnx.wasm ?? {}, { wasmPaths: new URL('/wasm/', location.href).href, numThreads: 1 });
  const extract = await pipeline('feature-extraction', defaultEmbedder.id, { device: 'wasm', dtype: 'q8' });
  const embed = (text: string): unknown => extract(text, { pooling: 'mean', normalize: true });
  await timeEach(texts.slice(0, 20), embed);
  return (1000 * texts.length) / (await timed(() => timeEach(texts, embed)));
}
