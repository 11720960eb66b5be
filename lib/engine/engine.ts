import type { Bytes } from '../core/bytes/bytes';
import { reranker } from '../core/model-catalogue';
import { loadMemory } from '../memory/memory';
import { findAdapter } from '../models/hosts/device';
import { ModelHost } from '../models/hosts/host';
import { hostReader } from '../models/hosts/reader-host';
import { openEmbedderSession, openRerankerSession } from '../models/hosts/session';
import type { WorkerHandle } from '../models/hosts/worker-calls';
import { channels, type EngineEvent } from '../platform/channels';
import { readBundled } from '../platform/network';
import { createDatabase } from '../store/database';
import { Store } from '../store/store';
import type { WorkerKind } from './engine-page';
import { type Features, featuresOf } from './features';
import { processorSetting } from './features/models';
import { openKeySlots } from './key-slots';
import { callWrapper } from './running/call';
import { Job } from './running/job';
import { Languages } from './running/languages';
import { Upkeep } from './running/upkeep';

export async function openEngine(
  startWorker: (kind: WorkerKind) => WorkerHandle,
  master: Bytes | undefined,
): Promise<Features> {
  const events = new BroadcastChannel(channels.events);
  const announce = (event: EngineEvent): void => events.postMessage(event);
  const store = await Store.open(createDatabase(), await openKeySlots(), master);
  const { processor } = await processorSetting.read(store);
  const languages: Languages = await Languages.open({
    store,
    tryOut: async (model) => (await openEmbedderSession(startWorker('models'), model, 'wasm')).close(),
    async use(model) {
      await models.change({ model });
      await memory.indexing.loadVectors();
      void upkeep.catchUp();
    },
    onChange: () => announce('status'),
  });
  const models = new ModelHost({
    model: languages.model,
    processor,
    findAdapter,
    open: (model, device) => openEmbedderSession(startWorker('models'), model, device),
    openReranker: () => openRerankerSession(startWorker('models'), reranker),
    onChange: () => announce('status'),
  });
  const kernel = await WebAssembly.compile(await readBundled('/wasm/kernel.wasm'));
  const englishReader = hostReader(() => startWorker('reader'));
  const memory = await loadMemory({ store, kernel, models, englishReader, now: Date.now });
  const upkeep = new Upkeep(memory, announce);
  memory.sharing.onGuard = () => announce('status');
  const job = new Job(() => announce('status'));
  return featuresOf({ call: callWrapper(memory, upkeep, announce), memory, models, languages, upkeep, job, announce });
}
