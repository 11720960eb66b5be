import { mayUseGpu } from '../../platform/firefox';
import type { BrowserDevice } from './worker-api';

/** `gpu` accepts a software adapter too, which `auto` never does: it is far slower than WASM. */
export type Processor = 'auto' | 'cpu' | 'gpu';

export type Adapter = 'real' | 'software' | 'none';

export async function findAdapter(): Promise<Adapter> {
  if (!mayUseGpu) return 'none';
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
  if (!adapter) return 'none';
  return adapter.info.isFallbackAdapter ? 'software' : 'real';
}

export function chooseDevice(processor: Processor, adapter: Adapter): BrowserDevice {
  const usable = adapter === 'real' ? processor !== 'cpu' : adapter === 'software' && processor === 'gpu';
  return usable ? 'webgpu' : 'wasm';
}
