import { ChangeQueue } from './change-queue';
import { Context } from './context/context';
import type { Derived } from './derived';
import { Profile } from './facts/profile';
import type { EnglishReader } from './facts/read/turn';
import { Forgetting } from './forgetting';
import { Graph } from './graph/graph';
import { Metabolism } from './metabolism/metabolism';
import type { Models } from './models';
import type { Reach } from './recall/recall';
import { Timeline } from './recall/timeline';
import { Records } from './records';
import { Review } from './review/review';
import { Salience } from './salience/salience';
import { Kernel } from './search/kernel';
import type { SearchIndex } from './search/search-index';
import { Sharing } from './sharing/sharing';
import type { Store } from './store/store';

export type MemoryParts = {
  store: Store;
  /** The compiled search/kernel.as.ts. */
  kernel: WebAssembly.Module;
  models: Models;
  englishReader: EnglishReader;
  now(): number;
};

/** The parts of a memory, joined to each other. `Memory` adds what can be done with them. */
export abstract class Assembly {
  readonly timeline: Timeline;
  readonly salience: Salience;
  readonly graph: Graph;
  readonly review: Review;
  readonly metabolism: Metabolism;
  readonly profile: Profile;
  readonly sharing: Sharing;
  readonly context: Context;
  readonly store: Store;
  readonly changes = new ChangeQueue();
  readonly forgetting: Forgetting;
  protected readonly records: Records;
  readonly #kernel: Kernel;
  /** What is worked out from the sources, in the order in which it is. */
  protected readonly derived: Pick<Derived<unknown>, 'load' | 'deriveNext' | 'without'>[];

  protected constructor(
    protected readonly parts: MemoryParts,
    protected readonly index: SearchIndex,
  ) {
    this.store = parts.store;
    const shared = { store: parts.store, index, changes: this.changes };
    this.salience = new Salience(shared, new Kernel(parts.kernel), () => parts.models);
    this.profile = new Profile(shared, parts.englishReader, parts.now);
    this.graph = new Graph(
      shared,
      () => parts.models,
      () => this.profile.facts(),
    );
    this.sharing = new Sharing({ ...shared, profile: this.profile, models: () => parts.models, now: parts.now });
    this.context = new Context({
      ...shared,
      profile: this.profile,
      sharing: this.sharing,
      englishReader: parts.englishReader,
      reach: (at) => this.reach(at),
    });
    this.derived = [
      this.profile.statements,
      this.graph.subjects.derived,
      this.salience.derived,
      this.graph.clustering.derived,
      this.context.wishes,
    ];
    this.records = new Records(parts.store, index);
    this.forgetting = new Forgetting({
      ...shared,
      records: this.records,
      underive: (gone, cut, sources) => [
        this.sharing.without(sources.filter(({ id }) => gone.includes(id) || cut.includes(id))),
        ...[...this.derived, this.sharing.activity, this.context.learning].map((part) =>
          part.without([...gone, ...cut]),
        ),
        this.graph.topics.without(gone),
      ],
    });
    this.timeline = new Timeline(index, this.records, this.graph);
    this.review = new Review({
      graph: this.graph,
      timeline: this.timeline,
      records: this.records,
      facts: () => this.profile.facts(),
      now: parts.now,
    });
    this.#kernel = new Kernel(parts.kernel);
    this.metabolism = new Metabolism({
      ...shared,
      records: this.records,
      salience: this.salience,
      quotesIn: (id) => this.profile.quotesIn(id),
      isUnread: (entry) => this.profile.isWaiting(entry) || this.graph.isWaiting(entry),
      now: parts.now,
    });
  }

  /** Queues the loading of all but the keywords, ahead of any other change. */
  protected load(): void {
    void this.changes.run(() => this.index.loadVectors(this.parts.models.embedder));
    for (const derived of this.derived) void this.changes.run(() => derived.load());
    void this.changes.run(() => this.graph.arrangement.load());
    void this.changes.run(() => this.metabolism.load());
    void this.changes.run(() => this.profile.loadCorrections());
    void this.changes.run(() => this.sharing.load());
    void this.changes.run(() => this.context.learning.load());
  }

  /** What searches and other readers work with. */
  reach(now = this.parts.now()): Reach {
    const { index, graph, timeline, review } = this;
    return {
      index,
      graph,
      timeline,
      review,
      records: this.records,
      kernel: this.#kernel,
      models: this.parts.models,
      now,
    };
  }
}
