import { ChangeQueue } from '../core/async/change-queue';
import type { EnglishReader, Models } from '../core/model-calls';
import type { Store } from '../store/store';
import { DerivedWork } from './derived-work';
import { Profile } from './facts/profile';
import { Graph } from './graph/graph';
import { Kernel } from './index/kernel';
import { SearchIndex } from './index/search-index';
import { mendDates } from './mend-dates';
import { Metabolism } from './metabolism/metabolism';
import type { SearchableMemory } from './recall/recall';
import { Review } from './review/review';
import { Salience } from './salience/salience';
import { Sharing } from './sharing/sharing';
import { Forgetting } from './sources/forgetting';
import { Indexing } from './sources/indexing';
import { SourceRecords } from './sources/records';
import { Sources } from './sources/sources';
import { Suggester } from './suggestions/suggester';
import { Timeline } from './timeline/timeline';

type MemoryInputs = {
  store: Store;
  /** The compiled index/kernel.as.ts. */
  kernel: WebAssembly.Module;
  models: Models;
  englishReader: EnglishReader;
  now(): number;
};

/** One person's memory. Only one may be open on a database. Its parts can be called in any order and at once. */
export type Memory = SearchableMemory & {
  store: Store;
  /**
   * Every write runs through this queue. `settled()` resolves once everything is loaded and all changes so far are
   * done.
   */
  changes: ChangeQueue;
  sources: Sources;
  forgetting: Forgetting;
  indexing: Indexing;
  derived: DerivedWork;
  profile: Profile;
  salience: Salience;
  suggester: Suggester;
  metabolism: Metabolism;
  sharing: Sharing;
};

/** Resolves as soon as keywords can be searched. The rest goes on loading, and changes wait for it. */
export async function loadMemory({ store, kernel, models, englishReader, now }: MemoryInputs): Promise<Memory> {
  const index = await SearchIndex.open(store);
  const records = new SourceRecords(store, index);
  const base = { store, index, records, changes: new ChangeQueue(), models, now };
  const profile = new Profile(base, englishReader, now);
  const graph = new Graph(base, models, () => profile.facts());
  const salience = new Salience(base, new Kernel(kernel), models);
  const sharing = new Sharing({ ...base, profile });
  const timeline = new Timeline(index, records, graph);
  const review = new Review({ graph, timeline, records, facts: () => profile.facts(), now });
  const searchable = { ...base, kernel: new Kernel(kernel), graph, timeline, review };
  const suggester = new Suggester({ ...searchable, profile, sharing, englishReader });
  const metabolism = new Metabolism({
    ...base,
    salience,
    quotesIn: (id) => profile.quotesIn(id),
    isUnread: (entry) => profile.isWaiting(entry) || graph.isWaiting(entry),
  });

  // They are loaded, and derived, in this order.
  const deriving = { profile, graph, salience, suggester, metabolism, sharing };
  const derived = new DerivedWork(
    Object.values(deriving).flatMap(({ derivedParts }) => derivedParts),
    base.changes,
  );
  const indexing = new Indexing(base);
  void indexing.loadVectors();
  derived.load();
  return {
    ...searchable,
    ...deriving,
    derived,
    indexing,
    sources: new Sources({ ...base, mendDates: (limit) => mendDates({ ...base, profile }, limit, now()) }),
    forgetting: new Forgetting({ ...base, underive: (loss) => derived.without(loss) }),
  };
}
