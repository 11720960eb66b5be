import { wrap } from 'comlink';
import { openEngine } from '../../lib/engine/engine';
import { type EnginePage, startWorker } from '../../lib/engine/engine-page';
import { openKeySlots } from '../../lib/engine/key-slots';
import { callerOf, type EngineCaller, openVault } from '../../lib/engine/vault';
import { holdLock, writerLock } from '../../lib/platform/channels';
import { serveEngine } from '../../lib/protocol/engine/server';
import { refuseNewerDatabase } from '../../lib/store/database';
import { PassphraseLock } from '../../lib/store/lock';

const page = wrap<EnginePage>(self as unknown as Worker);

/**
 * Opens the engine once no other holds the writer lock. It first refuses a newer version's database, so that its key
 * files stay untouched.
 */
async function openAsOnlyWriter(): Promise<EngineCaller> {
  await holdLock(writerLock);
  await refuseNewerDatabase();
  const vault = await openVault({
    lock: new PassphraseLock(await openKeySlots()),
    heldKey: (state) => page.heldKey(state),
    open: (master) => openEngine((kind) => startWorker(page, kind), master),
  });
  return callerOf(vault);
}

void serveEngine(openAsOnlyWriter());
