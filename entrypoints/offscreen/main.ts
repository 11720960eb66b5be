import type { KeyState } from '../../lib/engine/vault';
import { send } from '../../lib/protocol/send';
import EngineWorker from './engine-worker?worker';

void navigator.storage.persist();
// This document shares its thread with the side panel, so all work happens in the worker.
const worker = new EngineWorker({ name: 'engine' });
// A worker has no extension API. If the background cannot answer, the memory stays locked.
worker.onmessage = async ({ data }: MessageEvent<KeyState>): Promise<void> =>
  worker.postMessage(await send('heldKey', data).catch(() => undefined));
