import { openEngine } from '../../lib/engine/engine';
import { serveEngine } from '../../lib/engine/server';
import { openVault } from '../../lib/engine/vault';
import ModelsWorker from './models-worker?worker';

function heldKey(hasPassphrase: boolean): Promise<string | undefined> {
  postMessage(hasPassphrase);
  return new Promise((resolve) => addEventListener('message', ({ data }) => resolve(data), { once: true }));
}

void serveEngine(
  openVault({ heldKey, open: (master) => openEngine(() => new ModelsWorker({ name: 'models' }), master) }),
);
