import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../parts/button';
import { Empty, LoadFailure, Loading } from '../parts/messages';
import { watchGraph } from '../state/graph';
import { useLive } from '../state/live';

const perPage = 10;

type Details<Value> = { details?: Value; standIn: JSX.Element; more: JSX.Element | undefined };

/**
 * Loads a topic or subject with its latest sources. Also returns what to show in its place meanwhile, and a "Show more"
 * button.
 */
export function useDetails<Value extends { sources: number; latest: unknown[] }>(
  load: (listed: number) => Promise<Value | undefined>,
): Details<Value> {
  const [listed, list] = useState(perPage);
  const { value: details, question, failure, refresh } = useLive(listed, load, watchGraph);
  const gone = (
    <Empty title="No longer in your memory">Its sources have been forgotten, or now belong elsewhere.</Empty>
  );
  const hasMore = details && details.latest.length === listed && details.sources > listed;
  return {
    details,
    standIn: failure ? <LoadFailure reason={failure} onRetry={refresh} /> : question ? gone : <Loading />,
    more: hasMore ? <Button onPress={() => list(listed * 3)}>Show more</Button> : undefined,
  };
}
