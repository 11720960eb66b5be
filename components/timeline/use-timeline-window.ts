import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Filters } from '../../lib/core/filters';
import type { TimelineWindow } from '../../lib/protocol/engine/types';
import { engine } from '../state/engine';
import { watchGraph } from '../state/graph';
import { useLive } from '../state/live';

export const rowHeight = 46;
/** The window moves in steps of this many rows, and reaches as far beyond the view on both sides. */
const step = 20;

type Shown = TimelineWindow & { filters?: Filters };
type Windowed = {
  scroller: RefObject<HTMLElement | null>;
  onScroll(): void;
  shown?: Shown;
  failure?: string;
  refresh(): void;
};

/** By how many rows the first row in view, or one soon after it, has moved. */
function driftOf(before: Shown, after: Shown, topRow: number): number {
  const places = new Map(after.rows.map(({ key }, at) => [key, after.first + at]));
  const anchor = before.rows.findIndex(({ key }, at) => before.first + at >= topRow && places.has(key));
  return anchor < 0 ? 0 : (places.get(before.rows[anchor]?.key ?? '') ?? 0) - before.first - anchor;
}

/** The rows around the scroll position. What arrives above the view while it is scrolled down does not move it. */
export function useTimelineWindow(filters: Filters | undefined): Windowed {
  const scroller = useRef<HTMLElement>(null);
  // The position is kept out of the question, because `useLive` drops answers to replaced questions and a fast scroll
  // would get none.
  const position = useRef(0);
  const asked = useMemo(() => ({ filters }), [filters]);
  const {
    value: shown,
    failure,
    refresh,
  } = useLive(
    asked,
    async ({ filters }): Promise<Shown> => {
      const count = Math.ceil(innerHeight / rowHeight) + step * 3;
      return { ...(await engine.sources.timeline(filters ?? {}, position.current, count)), filters };
    },
    watchGraph,
  );

  const previous = useRef(shown);
  useLayoutEffect(() => {
    const [before, list] = [previous.current, scroller.current];
    previous.current = shown;
    if (!before || !shown || !list) return;
    if (before.filters !== shown.filters) list.scrollTop = 0;
    else if (list.scrollTop > 0) {
      const drift = driftOf(before, shown, Math.floor(list.scrollTop / rowHeight));
      if (drift !== 0) list.scrollTop += drift * rowHeight;
    }
  }, [shown]);

  function onScroll(): void {
    const first = Math.max(0, Math.floor((scroller.current?.scrollTop ?? 0) / rowHeight / step) - 1) * step;
    if (first === position.current) return;
    position.current = first;
    refresh();
  }
  return { scroller, onScroll, shown, failure, refresh };
}
