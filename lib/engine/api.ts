import type { Capture } from '../memory/capture';
import type { ProfileEdit, Revision } from '../memory/facts/corrections';
import type { Fact } from '../memory/facts/fact';
import type { StorageReport } from '../memory/metabolism/storage-report';
import type { Card } from '../memory/recall/card';
import type { Filters, Query, Recalled } from '../memory/recall/query';
import type { PageInView } from '../memory/recall/related';
import type { TimelineWindow } from '../memory/recall/timeline';
import type { Outcome } from '../memory/records';
import type { Merit } from '../memory/salience/score';
import type { Gist, Holding, Source, Turn } from '../memory/source';
import type { ModelState, Processor } from '../models/host';
import type { AnswersApi } from './answers-api';
import type { ContextApi } from './context-api';
import type { DataApi } from './data-api';
import type { FormsApi } from './forms-api';
import type { GraphApi } from './graph-api';
import type { JobStatus } from './job';
import type { SharingApi } from './sharing-api';
import type { SyncApi } from './sync-api';
import type { ToolsApi } from './tools-api';
import type { TrainingApi } from './training-api';
import type { VaultApi } from './vault';

export type { ModelState, Processor };

export type KeptPage = Pick<Source, 'id' | 'title'> & { isPrivate: boolean };

export type LanguagesStatus = {
  /** The multilingual model is in use. */
  multilingual: boolean;
  /** The user does not want it offered. */
  declined: boolean;
  /** The share of its files that has arrived, while it is being added. */
  adding?: number;
  /** Why adding it failed. */
  problem?: string;
};

export type EngineStatus = {
  sources: number;
  passages: number;
  /** Passages that can be found by meaning so far. */
  embedded: number;
  /** The memory is over its budget, and the user has not agreed to shortening. */
  asksToShorten: boolean;
  model: ModelState;
  processor: Processor;
  languages: LanguagesStatus;
  /** The share done, while a damaged index is rebuilt from the sources. */
  rebuilding?: number;
  /** Something was held back until the user proves who they are. */
  asksToConfirm: boolean;
  job?: JobStatus;
  /** A sentence for the user on what keeps new captures from being saved, such as a full disk. */
  problem?: string;
};

/** What the extension's own pages may ask of the engine. Content scripts cannot reach it. */
export type EngineApi = VaultApi & OpenApi;

/** The part that needs the memory to be open. */
export type OpenApi = GraphApi &
  DataApi &
  FormsApi &
  AnswersApi &
  SharingApi &
  SyncApi &
  ToolsApi &
  TrainingApi &
  ContextApi & {
    status(): Promise<EngineStatus>;
    /** Takes in what waits in the inbox. */
    drainInbox(): Promise<void>;
    /** Stores captures that come from the extension's own pages, as an import's do. With `bringBack`, also those that were forgotten. */
    remember(captures: Capture[], options?: { bringBack: boolean }): Promise<Outcome[]>;
    /** Cuts short the reranking of the search before it. */
    recall(query: Query): Promise<Recalled>;
    /** Memories related to a page, without that page. */
    related(page: PageInView): Promise<Card[]>;
    /** Most used first. */
    sites(): Promise<{ site: string; sources: number }[]>;
    /** Pinned sources, and the latest others. */
    recent(): Promise<{ pinned: Card[]; latest: Card[] }>;
    timeline(filters: Filters, first: number, count: number): Promise<TimelineWindow>;
    read(sourceId: string): Promise<Source | undefined>;
    /** How much is held of the source with this digest, counting what waits in the inbox. */
    holding(digest: string): Promise<Holding>;
    /** What the panel says and offers about the page that a tab was remembered as. */
    keptPage(digest: string): Promise<KeptPage | undefined>;
    pin(sourceId: string, quote: string): Promise<void>;
    unpin(sourceId: string): Promise<void>;
    /** The user has opened or inserted these. */
    noteUse(sourceIds: string[]): Promise<void>;
    whyKept(sourceId: string, quote: string): Promise<Merit[]>;
    /** A source in each of its coarser forms. */
    overview(sourceId: string): Promise<{ summary: Turn[]; gist: Gist } | undefined>;
    /** Lists at most `shown` of the sources that can be rescued. */
    storage(shown: number): Promise<StorageReport>;
    setStorage(change: { budget?: number; agreed?: boolean }): Promise<void>;
    setNeverShorten(sourceId: string, neverShorten: boolean): Promise<void>;
    rescue(sourceId: string): Promise<void>;
    /** One small step of keeping to the budget. False when none was due. */
    metabolise(): Promise<boolean>;
    /** Takes effect at once. For a minute, the returned token undoes it. */
    forget(sourceId: string): Promise<{ undo: string }>;
    /** Both mean the sources that the timeline lists under `filters`. Under a period, only what was said or read in it is forgotten. */
    count(filters: Filters): Promise<number>;
    forgetAll(filters: Filters): Promise<{ undo: string }>;
    /** Forgets the turns of a chat that were edited away or regenerated. */
    forgetEarlier(sourceId: string): Promise<{ undo: string }>;
    forgetSources(sourceIds: string[]): Promise<{ undo: string }>;
    undoForget(undo: string): Promise<void>;
    /** Current, past and doubtful facts about the user. */
    facts(): Promise<Fact[]>;
    /** Returns what undoes it. */
    correctFact(edit: ProfileEdit): Promise<Revision>;
    undoCorrection(revision: Revision): Promise<void>;
    setProcessor(processor: Processor): Promise<void>;
    /** The languages other than English that make up a real share of the memory. */
    languages(): Promise<string[]>;
    /** Adds the multilingual model from a folder's files, or else from the hub. The status tells how that goes. */
    addLanguages(folder?: File[]): Promise<void>;
    cancelLanguages(): Promise<void>;
    /** Goes back to the English model, and removes the other's files. */
    removeLanguages(): Promise<void>;
    declineLanguages(): Promise<void>;
    /** Loads the models ahead of a search, and tries again if they failed before. */
    warmUp(): Promise<void>;
  };
