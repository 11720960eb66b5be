import { useEffect, useState } from 'preact/hooks';
import { followLatest, type LatestAnswer } from './follow-latest';

export type Live<Question, Value> = Partial<LatestAnswer<Question, Value>> & { refresh(): void };

export type Watch = (changed: () => void) => () => void;

/**
 * The answer to `question`, asked again whenever one of `watches` reports a change. The last answer stays until the next
 * arrives, so nothing flickers. `load` and `watches` are read once.
 */
export function useLive<Question, Value>(
  question: Question,
  load: (question: Question) => Promise<Value>,
  ...watches: Watch[]
): Live<Question, Value> {
  const [answer, setAnswer] = useState<LatestAnswer<Question, Value>>();
  const [{ ask, refresh, stop }] = useState(() => followLatest(load, setAnswer));
  const [watched] = useState(watches);
  useEffect(() => {
    const stops = watched.map((watch) => watch(refresh));
    return () => {
      for (const stopWatching of stops) stopWatching();
    };
  }, [watched, refresh]);
  useEffect(() => {
    ask(question);
    return stop;
  }, [question, ask, stop]);
  return { ...answer, refresh };
}
