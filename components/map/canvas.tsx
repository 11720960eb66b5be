import type { JSX, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { keyOfFocus, type MapFocus } from '../../lib/core/map-focus';
import { IconButton } from '../parts/button';
import { Empty, LoadFailure, Loading } from '../parts/messages';
import { engine } from '../state/engine';
import { watchGraph } from '../state/graph';
import { useLive } from '../state/live';
import { Drawing } from './drawing';
import { useSize } from './use-size';

/** Zooming out makes room for more. Zooming in enlarges what is there. */
const zooms = [0.7, 0.85, 1, 1.3, 1.7, 2.2];
const pixelsPerNode = { narrow: 8_500, wide: 11_000 };

function Nothing({ focus }: { focus?: MapFocus }): JSX.Element {
  if (focus) return <Empty title="Nothing to draw">Nothing in your memory leads here any more.</Empty>;
  return (
    <Empty title="Your map is still empty">
      The topics, people and places in what you read and ask will appear here.
    </Empty>
  );
}

function pan({ currentTarget, buttons, movementX, movementY, pointerType }: TargetedPointerEvent<HTMLElement>): void {
  if (buttons === 1 && pointerType === 'mouse') currentTarget.scrollBy(-movementX, -movementY);
}

export function Canvas({ focus }: { focus?: MapFocus }): JSX.Element {
  const [frame, scroller] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const size = useSize(frame);
  const [level, setLevel] = useState(zooms.indexOf(1));
  const zoom = zooms[level] ?? 1;
  const shrink = Math.min(1, zoom);
  const asked = useMemo(
    () => size && { focus, area: { width: Math.floor(size.width / shrink), height: Math.floor(size.height / shrink) } },
    [focus, size, shrink],
  );
  const {
    value: shown,
    failure,
    refresh,
  } = useLive(
    asked,
    async (question) => {
      if (!question) return undefined;
      const { width, height } = question.area;
      const room = Math.round((width * height) / pixelsPerNode[width < 600 ? 'narrow' : 'wide']);
      return { ...question, map: await engine.graph.map(question.focus, Math.max(8, room)) };
    },
    watchGraph,
  );
  const step = (by: number): void => setLevel((now) => Math.max(0, Math.min(zooms.length - 1, now + by)));
  useLayoutEffect(() => {
    if (size) scroller.current?.scrollTo((size.width * (zoom - 1)) / 2, (size.height * (zoom - 1)) / 2);
  }, [zoom, size, scroller]);

  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    if (Math.abs(event.deltaY) > 4) step(-Math.sign(event.deltaY));
  }

  return (
    <section class="canvas" aria-label="Map" ref={frame}>
      <div class={zoom > 1 ? 'scroller zoomed' : 'scroller'} ref={scroller} onPointerMove={pan} onWheel={onWheel}>
        {failure && <LoadFailure reason={failure} onRetry={refresh} />}
        {!shown && !failure && <Loading />}
        {shown?.map.nodes.length === 0 && <Nothing focus={shown.focus} />}
        {shown && shown.map.nodes.length > 0 && (
          <Drawing map={shown.map} area={shown.area} zoom={zoom} focused={shown.focus && keyOfFocus(shown.focus)} />
        )}
      </div>
      <div class="zoom row">
        <IconButton icon="minus" label="Zoom out" onPress={() => step(-1)} />
        <IconButton icon="plus" label="Zoom in" onPress={() => step(1)} />
      </div>
    </section>
  );
}
