import { type Answer, answerTo } from './answers/ask';
import { type Checked, check, type Exchange } from './answers/check';
import { Assembly, type MemoryParts } from './assembly';
import type { Capture } from './capture';
import { pastRetention } from './control/retention';
import type { ProfileEdit, Revision } from './facts/corrections';
import { checked } from './facts/revise';
import type { Forgotten } from './forgetting';
import { admit } from './ingest/admit';
import { type Drained, drainInbox } from './ingest/drain-inbox';
import { embedNext } from './ingest/embed-waiting';
import { mendDates } from './ingest/mend-dates';
import type { Part } from './ingest/trim';
import { type StorageReport, storageReport } from './metabolism/storage-report';
import type { Models } from './models';
import { dayMs } from './recall/calendar';
import type { Card } from './recall/card';
import { languagesIn } from './recall/languages-in';
import type { Query, Recalled } from './recall/query';
import { recall } from './recall/recall';
import { recentCards } from './recall/recent';
import { type PageInView, relatedTo } from './recall/related';
import type { Outcome } from './records';
import {
  type Citation,
  citationsOf,
  type SubjectDetails,
  subjectDetails,
  type TopicDetails,
  topicDetails,
} from './review/details';
import type { Merit } from './salience/score';
import { type IndexSize, SearchIndex, type SiteCount } from './search/search-index';
import type { SourceMarks } from './sharing/policy';
import { type Holding, isPartial, passagesOf, type Source, withUse } from './source';
import { firstTimeInInbox } from './store/inbox';

const sourcesPerCommit = 200;

/** One person's memory. Only one may be open on a database; its methods can be called in any order and at once. */
export class Memory extends Assembly {
  /** Resolves as soon as keywords can be searched. Vectors go on loading, and changes wait for them. */
  static async open(parts: MemoryParts): Promise<Memory> {
    const memory = new Memory(parts, await SearchIndex.open(parts.store));
    memory.load();
    return memory;
  }

  /** Resolves once vectors are loaded and every change asked for so far is done. */
  async settled(): Promise<void> {
    await this.changes.settled();
  }

  size(): IndexSize {
    return this.index.size();
  }

  /** Call as a change, before anything is dated `at`. */
  #mendDates(at: number = this.parts.now()): Promise<void> {
    const now = this.parts.now();
    return mendDates({ index: this.index, records: this.records, profile: this.profile }, at, now);
  }

  /** When this resolves the captures are stored, and can be found by their words. With `bringBack`, also those that were forgotten. */
  remember(captures: Capture[], { bringBack = false } = {}): Promise<Outcome[]> {
    return this.changes.run(async () => {
      const admitted = await Promise.all(captures.map(admit));
      const now = this.parts.now();
      const live = captures.filter(({ at }) => at > now - dayMs).map(({ at }) => at);
      await this.#mendDates(live.reduce((a, b) => Math.min(a, b), now));
      return this.records.capture(admitted, now, { bringBack });
    });
  }

  drainInbox(): Promise<Drained> {
    return this.changes.run(async () => {
      const now = this.parts.now();
      await this.#mendDates(Math.min(now, await firstTimeInInbox(this.store.database)));
      return drainInbox(this.store, this.records, now);
    });
  }

  embedNext(): Promise<boolean> {
    return embedNext(this.index, this.records, this.changes, () => this.parts.models);
  }

  /** Works out some of what follows from new and changed sources. False when nothing waited. */
  async deriveNext(shouldYield?: () => boolean): Promise<boolean> {
    const failures: unknown[] = [];
    for (const derived of this.derived)
      if (await derived.deriveNext(shouldYield).catch((error) => void failures.push(error))) return true;
    await this.sharing.completeMarks();
    if (failures.length > 0) throw failures[0];
    return false;
  }

  /** Merges small segments. With `purge`, it also rewrites those that still hold traces of forgotten sources. */
  async compact({ purge }: { purge: boolean }): Promise<void> {
    while (await this.changes.run(() => this.index.compact(purge)));
  }

  /** Indexes the sources that a damaged segment took out of the index. */
  async repair(onProgress: (done: number, total: number) => void): Promise<void> {
    const ids = await this.changes.run(() => this.records.unindexed());
    for (let done = 0; done < ids.length; done += sourcesPerCommit) {
      onProgress(done, ids.length);
      await this.changes.run(() => this.records.reindex(ids.slice(done, done + sourcesPerCommit)));
    }
  }

  /** Call after the embedder has changed. Every passage waits for a new vector, and keywords go on working. */
  switchModels(models: Models): Promise<void> {
    this.parts.models = models;
    return this.changes.run(() => this.index.loadVectors(models.embedder));
  }

  /** Aborting `signal` cuts the reranking short. */
  recall(query: Query, signal?: AbortSignal): Promise<Recalled> {
    return recall(query, this.reach(query.at), signal);
  }

  ask(question: string): Promise<Answer> {
    return answerTo(question, this.profile.facts(), this.reach());
  }

  check(exchange: Exchange): Promise<Checked> {
    return check(exchange, this.profile.facts(), this.reach());
  }

  related(page: PageInView): Promise<Card[]> {
    return relatedTo(page, this.reach());
  }

  subject(id: number, listed: number): Promise<SubjectDetails | undefined> {
    return subjectDetails(id, listed, this.reach());
  }

  topic(id: number, listed: number): Promise<TopicDetails | undefined> {
    return topicDetails(id, listed, this.reach());
  }

  citations(topic: number): Promise<Citation[]> {
    return citationsOf(topic, this.reach());
  }

  sites(): SiteCount[] {
    return this.index.sites();
  }

  /** The languages other than English that make up a real share of the memory. */
  languages(): Promise<string[]> {
    return languagesIn(this.index.entries(), this.records);
  }

  recent(): Promise<{ pinned: Card[]; latest: Card[] }> {
    return recentCards(this.index.entries(), this.records);
  }

  async read(sourceId: string): Promise<Source | undefined> {
    return (await this.records.read([sourceId]))[0];
  }

  /** How much the memory holds of the source with this digest. */
  async holding(digest: string): Promise<Holding> {
    const source = await this.read(await this.records.idOf(digest));
    if (!source) return 'nothing';
    return isPartial(source) ? 'part' : 'all';
  }

  pin(sourceId: string, quote: string): Promise<void> {
    return this.#edit(sourceId, (source, at) => ({
      ...source,
      pins: [...source.pins.filter((pin) => pin.quote !== quote), { quote, at }],
    }));
  }

  unpin(sourceId: string): Promise<void> {
    return this.#edit(sourceId, (source) => ({ ...source, pins: [] }));
  }

  /** The user has opened or inserted the source, which strengthens it. */
  noteUse(sourceId: string): Promise<void> {
    return this.#edit(sourceId, withUse);
  }

  setNeverShorten(sourceId: string, neverShorten: boolean): Promise<void> {
    return this.#edit(sourceId, (source) => ({ ...source, neverShorten }));
  }

  /** A move counts as a use, so that the new space's time limit starts from today. */
  mark(sourceId: string, marks: SourceMarks): Promise<void> {
    return this.#edit(sourceId, (source, now) => ({ ...(marks.space ? withUse(source, now) : source), ...marks }));
  }

  #edit(sourceId: string, change: (source: Source, now: number) => Source): Promise<void> {
    return this.changes.run(() => this.records.edit(sourceId, change, this.parts.now()));
  }

  /** A reworded fact keeps its marks. What the user wrote and now takes back leaves the activity log too. */
  async correctFact(edit: ProfileEdit): Promise<Revision> {
    const { sharing, profile } = this;
    await this.changes.run(() => this.#mendDates());
    if (!['edit', 'reject', 'rejectAll'].includes(edit.action)) return profile.correct(edit);
    // A mark takes its likeness from the words that are about to go.
    await sharing.completeMarks();
    if (edit.action === 'edit') await sharing.carryMarks(edit.factId, checked(edit.claim));
    const before = profile.facts();
    const revision = await profile.correct(edit);
    const left = new Set(profile.facts().map(({ id, value }) => `${id} ${value}`));
    await sharing.activity.forgetWritten(before.filter(({ id, value }) => !left.has(`${id} ${value}`)));
    if (edit.action === 'edit') await sharing.completeMarks();
    return revision;
  }

  async whyKept(sourceId: string, quote: string): Promise<Merit[]> {
    const source = await this.read(sourceId);
    if (!source) return [];
    const ordinal = passagesOf(source).findIndex(({ text }) => text.includes(quote));
    return this.salience.ofPassages(source)[Math.max(0, ordinal)]?.merits ?? [];
  }

  async storage(shown: number): Promise<StorageReport> {
    await this.settled();
    return storageReport({ ...this.reach(), metabolism: this.metabolism }, shown);
  }

  /** Takes effect at once. Returns what `restore` needs to undo it. */
  forget(sourceIds: string[]): Promise<Forgotten> {
    return this.changes.run(() => this.forgetting.forget(sourceIds, this.parts.now()));
  }

  /** As `forget`, of one part of each source. */
  forgetPart(sourceIds: string[], part: Part): Promise<Forgotten> {
    return this.changes.run(() => this.forgetting.forgetPart(sourceIds, part, this.parts.now()));
  }

  /** Forgets some of the sources that are past their time. False when none was. */
  expireNext(): Promise<boolean> {
    return this.changes.run(async () => {
      const ids = pastRetention(this.index.entries(), this.sharing.rules, this.parts.now()).slice(0, sourcesPerCommit);
      if (ids.length > 0) await this.forgetting.forgetOnly(ids, this.parts.now(), true);
      return ids.length > 0;
    });
  }

  restore(forgotten: Forgotten): Promise<void> {
    return this.changes.run(() => this.forgetting.undo(forgotten, this.parts.now()));
  }
}
