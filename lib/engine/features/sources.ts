import type { Capture } from '../../core/capture';
import type { Filters } from '../../core/filters';
import type { SourceMarks } from '../../core/sharing/policy';
import { recentCards } from '../../memory/timeline/recent';
import { isPrivateSource } from '../../sites/private-source';
import type { FeatureParts } from './feature-parts';

/** A batch of this many captures comes from an import. */
const bulkCaptures = 8;

/** Storing, listing, reading and marking sources. */
export function sourcesFeature({ call, memory, upkeep }: FeatureParts) {
  const { sources } = memory;
  return {
    drainInbox: call({ waitsFor: 'keywords' }, () => upkeep.drainInbox()),
    /** Stores captures that come from the extension's own pages, as an import's do. With `bringBack`, also those that were forgotten. */
    remember: call(
      { waitsFor: 'loading', announces: ['sources'] },
      async (captures: Capture[], options?: { bringBack: boolean }) => {
        const outcomes = await sources.remember(captures, options);
        if (captures.length >= bulkCaptures) upkeep.pauseForImport();
        return outcomes;
      },
    ),
    read: call({ waitsFor: 'keywords' }, (sourceId: string) => sources.read(sourceId)),
    /** Most used first. */
    sites: call({ waitsFor: 'keywords' }, () => memory.index.sites()),
    /** Pinned sources, and the latest others. */
    recent: call({ waitsFor: 'keywords' }, () => recentCards(memory.index.entries(), memory.records)),
    timeline: call({ waitsFor: 'keywords', isUrgent: true }, (filters: Filters, first: number, count: number) =>
      memory.timeline.window(filters, first, count),
    ),
    /** How many sources the timeline lists under `filters`. */
    count: call({ waitsFor: 'inbox' }, (filters: Filters) => memory.timeline.sourceIds(filters).length),
    /** How much is held of the source with this digest, counting what waits in the inbox. It answers during a rebuild too. */
    holding: call({ waitsFor: 'keywords' }, (digest: string) =>
      upkeep.drainInbox().then(() => sources.holding(digest)),
    ),
    /** What the panel says and offers about the page that a tab was remembered as. */
    keptPage: call({ waitsFor: 'keywords' }, async (digest: string) => {
      const source = await sources.read(await memory.records.idOf(digest));
      return source && { id: source.id, title: source.title, isPrivate: isPrivateSource(source) };
    }),
    pin: call({ waitsFor: 'loading', announces: ['sources'] }, (sourceId: string, quote: string) =>
      sources.pin(sourceId, quote),
    ),
    unpin: call({ waitsFor: 'loading', announces: ['sources'] }, (sourceId: string) => sources.unpin(sourceId)),
    mark: call({ waitsFor: 'loading', announces: ['sharing'] }, (sourceId: string, marks: SourceMarks) =>
      sources.mark(sourceId, marks),
    ),
    /** The user has opened or inserted these. One that was forgotten meanwhile is passed over. */
    noteUse: call({ waitsFor: 'loading', announces: ['sources'] }, async (sourceIds: string[]) => {
      await Promise.allSettled(sourceIds.map((id) => sources.noteUse(id)));
    }),
    /** What makes the passage that holds `quote` matter. */
    whyKept: call({ waitsFor: 'loading' }, async (sourceId: string, quote: string) => {
      const source = await sources.read(sourceId);
      return source ? memory.salience.meritsOf(source, quote) : [];
    }),
  };
}
