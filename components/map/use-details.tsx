import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../parts/button';
import { Empty, Loading, NoAnswer } from '../parts/messages';
import { watchGraph } from '../state/graph';
import { useLive } from '../state/live';

const perPage = 10;

type Details<Value> = { details?: Value; standIn: JSX.Element; more: JSX.Element | undefined };

/** A topic or subject with its latest sources; what to show until there is one; and a button that lists more. */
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
    standIn: failure ? <NoAnswer reason={failure} onRetry={refresh} /> : question ? gone : <Loading />,
    more: hasMore ? <Button onPress={() => list(listed * 3)}>Show more</Button> : undefined,
  };
}
