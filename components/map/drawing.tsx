import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Neighbourhood } from '../../lib/protocol/engine/types';
import { showOnMap } from '../state/view';
import { nodeKinds } from '../wording/graph';
import { mapLabelsOf } from './labels';
import { type LabelBox, layOutMap, type MapSize } from './layout';

const directions: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The nearest box that way. Straying to the side counts double. */
function nextBox(from: LabelBox, boxes: LabelBox[], [across, down]: [number, number]): LabelBox | undefined {
  const ahead = ({ x, y }: LabelBox): number => (x - from.x) * across + (y - from.y) * down;
  const cost = (box: LabelBox): number =>
    ahead(box) + 2 * Math.abs((box.x - from.x) * down + (box.y - from.y) * across);
  return boxes.filter((box) => ahead(box) > 0).sort((a, b) => cost(a) - cost(b))[0];
}

type DrawingProps = { map: Neighbourhood; area: MapSize; zoom: number; focused?: string };

export function Drawing({ map, area, zoom, focused }: DrawingProps): JSX.Element {
  const { labels, boxes } = useMemo(() => {
    const labels = mapLabelsOf(map);
    return { labels, boxes: new Map(layOutMap(labels, map.edges, area).map((box) => [box.key, box])) };
  }, [map, area]);
  const [pointedAt, pointAt] = useState<string>();

  function onKeyDown(event: KeyboardEvent, from: LabelBox): void {
    const direction = directions[event.key];
    if (!direction) return;
    event.preventDefault();
    document.getElementById(nextBox(from, [...boxes.values()], direction)?.key ?? '')?.focus();
  }

  return (
    <div class="drawing" style={{ width: `${area.width}px`, height: `${area.height}px`, zoom }}>
      <svg width={area.width} height={area.height} aria-hidden="true">
        {map.edges.map(({ from, to, weight, fact }) => {
          const [a, b] = [boxes.get(from), boxes.get(to)];
          const isLit = fact !== undefined || pointedAt === from || pointedAt === to;
          return (
            a &&
            b && (
              <line
                key={from + to}
                class={isLit ? 'lit' : undefined}
                x1={a.x}
                y1={a.y}
                x2={b.x}
                y2={b.y}
                stroke-width={0.75 + weight}
                stroke-dasharray={fact?.isPast ? 4 : undefined}
              />
            )
          );
        })}
      </svg>
      {labels.map((label) => {
        const box = boxes.get(label.key);
        return (
          box && (
            <button
              key={label.key}
              id={label.key}
              type="button"
              class={`node ${label.kind}`}
              style={{
                left: `${box.x - box.width / 2}px`,
                top: `${box.y - box.height / 2}px`,
                width: `${box.width}px`,
                height: `${box.height}px`,
              }}
              title={`${label.name} · ${nodeKinds[label.kind]}`}
              aria-current={label.key === focused}
              onClick={() => showOnMap(label)}
              onKeyDown={(event) => onKeyDown(event, box)}
              onPointerEnter={() => pointAt(label.key)}
              onPointerLeave={() => pointAt(undefined)}
              onFocus={() => pointAt(label.key)}
            >
              {label.caption && <span class="muted">{label.caption}</span>}
              <span dir="auto">{label.name}</span>
            </button>
          )
        );
      })}
    </div>
  );
}
