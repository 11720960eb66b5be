import { wrap } from 'comlink';
import type { EngineApi } from '../../lib/engine/api';
import { holdLock, writerLock } from '../../lib/engine/channels';
import { openEngine } from '../../lib/engine/engine';
import { type EnginePage, startWorker } from '../../lib/engine/engine-page';
import { openKeySlots } from '../../lib/engine/key-slots';
import { serveEngine } from '../../lib/engine/server';
import { openVault } from '../../lib/engine/vault';
import { refuseNewerDatabase } from '../../lib/memory/store/database';
import { Lock } from '../../lib/memory/store/lock';

const page = wrap<EnginePage>(self as unknown as Worker);

/** The key files of a newer version are left alone too. */
async function openAsOnlyWriter(): Promise<EngineApi> {
  await holdLock(writerLock);
  await refuseNewerDatabase();
  return openVault({
    lock: new Lock(await openKeySlots()),
    heldKey: (state) => page.heldKey(state),
    open: (master) => openEngine((kind) => startWorker(page, kind), master),
  });
}

void serveEngine(openAsOnlyWriter());
