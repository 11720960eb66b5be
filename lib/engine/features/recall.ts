import type { Query } from '../../memory/recall/query';
import { recall } from '../../memory/recall/recall';
import { type PageInView, relatedTo } from '../../memory/recall/related';
import { packSearchAsItems } from '../../memory/suggestions/pack-items';
import type { FeatureParts } from './feature-parts';

export function recallFeature({ call, memory }: FeatureParts) {
  let running: AbortController | undefined;
  return {
    /** Starting a search stops the reranking of the previous one. */
    search: call({ waitsFor: 'keywords', isUrgent: true }, (query: Query) => {
      running?.abort();
      running = new AbortController();
      return recall(query, memory, running.signal);
    }),
    /** Memories related to a page, without that page. */
    related: call({ waitsFor: 'keywords' }, (page: PageInView) => relatedTo(page, memory)),
    /** The best of a search, as quotations. */
    pack: call({ waitsFor: 'keywords' }, (query: Query) => packSearchAsItems(memory, query)),
  };
}
