import { useEffect, useState } from 'preact/hooks';
import type { Query } from '../../lib/protocol/engine/types';
import { edits, watchEdits } from '../state/edits';
import { engine, watchSources } from '../state/engine';
import { useLive } from '../state/live';
import { isBlank, type Listing, withRelated } from './listing';
import { useRelated } from './use-related';

type Listed = {
  listing?: Listing;
  /** Whether the full search has answered the query. */
  final: boolean;
  failure?: string;
  refresh(): void;
};

const typingPauseMs = 250;

async function list(query: Query, quick: boolean): Promise<Listing> {
  const asked = { query, edits: edits.peek() };
  if (isBlank(query)) {
    const { pinned, latest } = await engine.sources.recent();
    const groups = [
      { heading: 'Pinned', cards: pinned },
      { heading: 'Latest', cards: latest },
    ];
    return { ...asked, chips: [], groups };
  }
  const { cards, ...rest } = await engine.recall.search({ ...query, quick });
  return {
    ...asked,
    ...rest,
    groups: [{ heading: query.text && !rest.summaries ? 'Best matches' : 'Latest that fit', cards }],
  };
}

/** True once `query` has stayed the same for a moment. */
function usePause(query: Query): boolean {
  const [paused, setPaused] = useState<Query>();
  useEffect(() => {
    const timer = setTimeout(() => setPaused(query), query.text ? typingPauseMs : 0);
    return () => clearTimeout(timer);
  }, [query]);
  return paused === query;
}

/**
 * Runs a quick search for each new `query`, and the full one once typing pauses. The full one is repeated when the
 * memory changes, and when `complete` says that all passages have been embedded.
 */
export function useListing(query: Query, complete: boolean): Listed {
  const quick = useLive(query, (asked) => list(asked, true));
  const due = usePause(query) && quick.question === query ? query : undefined;
  const full = useLive(due, async (asked) => asked && list(asked, false), watchSources, watchEdits);
  const related = useRelated(isBlank(query), complete);
  const { refresh } = full;
  useEffect(() => {
    if (complete) refresh();
  }, [complete, refresh]);
  // Until the next quick answer comes, the last query's full one stays.
  const [refined, setRefined] = useState<Listing>();
  useEffect(() => setRefined((last) => full.value ?? last), [full.value]);
  const listing = [full.value, refined].find((answer) => answer && answer.query === quick.question) ?? quick.value;
  const final = full.question === query;
  return {
    listing: listing && withRelated(listing, related),
    final,
    failure: final ? full.failure : quick.failure,
    refresh,
  };
}
