import { type Card, matchOf } from '../../core/card';
import type { Turn } from '../../core/source';
import { storageReport } from '../../memory/metabolism/storage-report';
import { cardOf } from '../../memory/sources/card-of';
import { gistOf } from '../../memory/sources/summaries/gist';
import { summaryOf } from '../../memory/sources/summaries/summary';
import type { FeatureParts } from './feature-parts';

/** The budget, and the shortening that keeps the memory within it. */
export function storageFeature({ call, memory, upkeep }: FeatureParts) {
  const { metabolism, sources } = memory;
  return {
    /** Lists at most `shown` of the sources that can be rescued. */
    report: call({ waitsFor: 'changes' }, (shown: number) => storageReport(memory, shown)),
    configure: call({ waitsFor: 'loading', announces: ['sources'] }, (change: { budget?: number; agreed?: boolean }) =>
      metabolism.configure(change),
    ),
    setNeverShorten: call({ waitsFor: 'loading', announces: ['sources'] }, (sourceId: string, isNever: boolean) =>
      sources.setNeverShorten(sourceId, isNever),
    ),
    rescue: call({ waitsFor: 'loading', announces: ['sources'] }, (sourceId: string) => metabolism.rescue(sourceId)),
    /** A source in each of its coarser forms. */
    overview: call({ waitsFor: 'keywords' }, async (sourceId: string) => {
      const source = await sources.read(sourceId);
      if (!source) return undefined;
      const cardFor = (turn: Turn): Card => cardOf(source, matchOf({ turn, start: 0, text: turn.text }));
      const summary = source.shortened ? source.turns : summaryOf(source);
      return { summary, gist: gistOf(source), card: cardFor(source.turns[0] as Turn) };
    }),
    /** One small step of keeping to the budget. False when none was due. */
    shortenNext: call({ waitsFor: 'inbox' }, async () => {
      const hasWorked = await metabolism.step();
      if (hasWorked) upkeep.changed();
      return hasWorked;
    }),
  };
}
