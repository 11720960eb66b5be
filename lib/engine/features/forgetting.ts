import type { Filters } from '../../core/filters';
import { hashOf } from '../../core/text/hash';
import type { Forgotten } from '../../memory/sources/forgetting';
import type { FeatureParts } from './feature-parts';

const undoMs = 60_000;

/** Each forgetting takes effect at once. For a minute, the token that it returns undoes it. */
export function forgettingFeature({ call, memory, upkeep }: FeatureParts) {
  const { forgetting, metabolism } = memory;
  const undoable = new Map<string, Forgotten>();
  /** Forgetting the same thing again, as a double click does, gives the same token and leaves its undo intact. */
  function withUndo(undo: string, forgotten: Forgotten): { undo: string } {
    if (forgotten.sources.length > 0) undoable.set(undo, forgotten);
    setTimeout(() => {
      if (undoable.get(undo) === forgotten) undoable.delete(undo);
      void upkeep.purge();
    }, undoMs);
    return { undo };
  }
  return {
    source: call({ waitsFor: 'loading', announces: ['sources'] }, async (sourceId: string) => {
      await metabolism.noteForget(sourceId, 1);
      return withUndo(sourceId, await forgetting.forget([sourceId]));
    }),
    sources: call({ waitsFor: 'loading', announces: ['sources'] }, async (sourceIds: string[]) =>
      withUndo(`chosen ${hashOf(sourceIds.join())}`, await forgetting.forget(sourceIds)),
    ),
    /** What the timeline lists under `filters`. Under a period, only what was said or read in it. */
    listed: call({ waitsFor: 'inbox', announces: ['sources'] }, async (filters: Filters) => {
      const ids = memory.timeline.sourceIds(filters);
      const forgotten = filters.period ? forgetting.forgetPart(ids, filters.period) : forgetting.forget(ids);
      return withUndo(JSON.stringify(filters), await forgotten);
    }),
    /** The turns of a chat that were edited away or regenerated. */
    earlierVersions: call({ waitsFor: 'loading', announces: ['sources'] }, async (sourceId: string) =>
      withUndo(`earlier ${sourceId}`, await forgetting.forgetPart([sourceId], 'earlier')),
    ),
    undo: call({ waitsFor: 'loading', announces: ['sources'] }, async (undo: string) => {
      const forgotten = undoable.get(undo);
      if (!forgotten) throw new Error('It is too late to undo this.');
      await forgetting.undo(forgotten);
      // Has an effect only when the token is a source's id, as it is for a single source.
      await metabolism.noteForget(undo, -1);
    }),
  };
}
