import type { EngineApi } from '../../lib/engine/api';
import { holdLock } from '../../lib/engine/channels';
import { openEngine } from '../../lib/engine/engine';
import { openKeySlots } from '../../lib/engine/key-slots';
import { serveEngine } from '../../lib/engine/server';
import { type KeyState, openVault } from '../../lib/engine/vault';
import { refuseNewerDatabase } from '../../lib/memory/store/database';
import { Lock } from '../../lib/memory/store/lock';
import ModelsWorker from './models-worker?worker';

function heldKey(state: KeyState): Promise<string | undefined> {
  postMessage(state);
  return new Promise((resolve) => addEventListener('message', ({ data }) => resolve(data), { once: true }));
}

/** The key files of a newer version are left alone too. */
async function openAsOnlyWriter(): Promise<EngineApi> {
  await holdLock('memory-writer');
  await refuseNewerDatabase();
  return openVault({
    lock: new Lock(await openKeySlots()),
    heldKey,
    open: (master) => openEngine(() => new ModelsWorker({ name: 'models' }), master),
  });
}

void serveEngine(openAsOnlyWriter());
