import type { Forgotten } from '../memory/forgetting';
import { hashOf } from '../memory/hash';
import type { Part } from '../memory/ingest/trim';
import { Memory } from '../memory/memory';
import { gistOf } from '../memory/metabolism/gist';
import { summaryOf } from '../memory/metabolism/summary';
import { isPrivateSource } from '../memory/private-source';
import type { Filters } from '../memory/recall/query';
import { type Bytes, createDatabase } from '../memory/store/database';
import { Store } from '../memory/store/store';
import { reranker } from '../models/catalogue';
import { findAdapter } from '../models/device';
import { ModelHost, type Processor } from '../models/host';
import { hostReader } from '../models/reader-host';
import { openRerankerSession, openSession } from '../models/session';
import type { WorkerLine } from '../models/worker-line';
import { readBundled } from '../network';
import { answersApi } from './answers-api';
import type { OpenApi } from './api';
import { channels, type EngineEvent } from './channels';
import { contextApi } from './context-api';
import { dataApi } from './data-api';
import type { WorkerKind } from './engine-page';
import { formsApi } from './forms-api';
import { graphApi } from './graph-api';
import { Job } from './job';
import { openKeySlots } from './key-slots';
import { Languages } from './languages';
import { sharingApi } from './sharing-api';
import { syncApi } from './sync-api';
import { toolsApi } from './tools-api';
import { trainingApi } from './training-api';
import { Upkeep } from './upkeep';

const undoMs = 60_000;
const bulkCaptures = 8;

export async function openEngine(
  startWorker: (kind: WorkerKind) => WorkerLine,
  master: Bytes | undefined,
): Promise<OpenApi> {
  const events = new BroadcastChannel(channels.events);
  const announce = (event: EngineEvent): void => events.postMessage(event);
  const store = await Store.open(createDatabase(), await openKeySlots(), master);
  const [preference] = await store.read<{ processor: Processor }>('preferences', ['processor']);
  const languages: Languages = await Languages.open({
    store,
    tryOut: async (model) => (await openSession(startWorker('models'), model, 'wasm')).close(),
    async use(model) {
      await models.change({ model });
      await memory.switchModels(models);
      void upkeep.catchUp();
    },
    onChange: () => announce('status'),
  });
  const models = new ModelHost({
    model: languages.model,
    processor: preference?.processor ?? 'auto',
    findAdapter,
    open: (model, device) => openSession(startWorker('models'), model, device),
    openReranker: () => openRerankerSession(startWorker('models'), reranker),
    onChange: () => announce('status'),
  });
  const kernel = await WebAssembly.compile(await readBundled('/wasm/kernel.wasm'));
  const englishReader = hostReader(() => startWorker('reader'));
  const memory = await Memory.open({ store, kernel, models, englishReader, now: Date.now });
  const upkeep = new Upkeep(memory, announce);
  memory.sharing.onGuard = () => announce('status');
  const job = new Job(() => announce('status'));
  const parts = { memory, upkeep, job, announce };
  const started = upkeep.start();

  const undoable = new Map<string, Forgotten>();
  /** Forgetting the same thing again, as a double click does, gives the same token and leaves its undo intact. */
  async function forget(undo: string, sourceIds: string[], part?: Part): Promise<{ undo: string }> {
    const forgotten = await (part ? memory.forgetPart(sourceIds, part) : memory.forget(sourceIds));
    if (forgotten.sources.length > 0) undoable.set(undo, forgotten);
    setTimeout(() => {
      if (undoable.get(undo) === forgotten) undoable.delete(undo);
      void upkeep.purge();
    }, undoMs);
    upkeep.changed();
    return { undo };
  }
  /** What waits in the inbox, or for the index to be rebuilt, may fit the filters too. */
  async function sourcesUnder(filters: Filters): Promise<string[]> {
    await started;
    await upkeep.drainInbox();
    return memory.timeline.sourceIds(filters);
  }
  async function warmUp(): Promise<void> {
    await models.warmUp();
    void upkeep.catchUp();
  }
  let search: AbortController | undefined;

  return {
    ...graphApi(parts),
    ...sharingApi(parts),
    ...contextApi(parts),
    ...answersApi(parts),
    ...formsApi(parts),
    ...dataApi(parts),
    ...syncApi(parts, () => models.state.state !== 'failed'),
    ...toolsApi(parts),
    ...trainingApi(parts),
    status: async () => ({
      ...memory.size(),
      asksToShorten: memory.metabolism.excess > 0 && !memory.metabolism.ledger.agreed,
      model: models.state,
      processor: models.processor,
      languages: languages.status,
      rebuilding: upkeep.rebuilding,
      asksToConfirm: memory.sharing.isWaitingOnGuard,
      job: job.status,
      problem: upkeep.problem,
    }),
    drainInbox: () => upkeep.drainInbox(),
    async remember(captures, options) {
      const outcomes = await memory.remember(captures, options);
      if (captures.length >= bulkCaptures) upkeep.imported();
      else upkeep.changed();
      return outcomes;
    },
    recall(query) {
      upkeep.standBack();
      search?.abort();
      search = new AbortController();
      return memory.recall(query, search.signal);
    },
    related: (page) => memory.related(page),
    sites: async () => memory.sites(),
    recent: () => memory.recent(),
    timeline(filters, first, count) {
      upkeep.standBack();
      return memory.timeline.window(filters, first, count);
    },
    read: (sourceId) => memory.read(sourceId),
    holding: (digest) => upkeep.drainInbox().then(() => memory.holding(digest)),
    async keptPage(digest) {
      const source = await memory.read(await store.rowId(digest));
      return source && { id: source.id, title: source.title, isPrivate: isPrivateSource(source) };
    },
    pin: (sourceId, quote) => memory.pin(sourceId, quote).then(() => upkeep.changed()),
    unpin: (sourceId) => memory.unpin(sourceId).then(() => upkeep.changed()),
    async noteUse(sourceIds) {
      // One that was forgotten meanwhile needs no strengthening.
      await Promise.allSettled(sourceIds.map((id) => memory.noteUse(id)));
      upkeep.changed();
    },
    whyKept: (sourceId, quote) => memory.whyKept(sourceId, quote),
    async overview(sourceId) {
      const source = await memory.read(sourceId);
      return source && { summary: source.shortened ? source.turns : summaryOf(source), gist: gistOf(source) };
    },
    storage: (shown) => memory.storage(shown),
    setStorage: (change) => memory.metabolism.configure(change).then(() => upkeep.changed()),
    setNeverShorten: (sourceId, never) => memory.setNeverShorten(sourceId, never).then(() => upkeep.changed()),
    rescue: (sourceId) => memory.metabolism.rescue(sourceId).then(() => upkeep.changed()),
    async metabolise() {
      await started;
      const worked = await memory.metabolism.step();
      if (worked) upkeep.changed();
      return worked;
    },
    forget: (sourceId) => memory.metabolism.noteForget(sourceId, 1).then(() => forget(sourceId, [sourceId])),
    count: async (filters) => (await sourcesUnder(filters)).length,
    forgetAll: async (filters) => forget(JSON.stringify(filters), await sourcesUnder(filters), filters.period),
    forgetEarlier: (sourceId) => forget(`earlier ${sourceId}`, [sourceId], 'earlier'),
    forgetSources: (sourceIds) => forget(`chosen ${hashOf(sourceIds.join())}`, sourceIds),
    async undoForget(undo) {
      const forgotten = undoable.get(undo);
      if (!forgotten) throw new Error('It is too late to undo this.');
      await memory.restore(forgotten);
      // Only the token of a single source is a source's id.
      await memory.metabolism.noteForget(undo, -1);
      upkeep.changed();
    },
    facts: () => memory.settled().then(() => memory.profile.facts()),
    correctFact: (edit) =>
      memory.correctFact(edit).finally(() => {
        announce('derived');
        if (edit.action === 'edit' || edit.action === 'reject') announce('activity');
      }),
    undoCorrection: (revision) => memory.profile.undo(revision).finally(() => announce('derived')),
    async setProcessor(processor) {
      await store.commit([{ table: 'preferences', key: 'processor', value: { processor } }]);
      await models.change({ processor });
      void upkeep.catchUp();
    },
    languages: () => memory.languages(),
    addLanguages: (folder) => languages.add(folder),
    cancelLanguages: async () => languages.cancel(),
    removeLanguages: () => languages.remove(),
    declineLanguages: () => languages.decline(),
    warmUp,
  };
}
