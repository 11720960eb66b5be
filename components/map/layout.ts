import {
  forceCollide,
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';

export type MapSize = { width: number; height: number };
/** `x` and `y` are its middle. */
export type LabelBox = MapSize & { key: string; x: number; y: number };
type Link = { from: string; to: string; weight: number };

const gap = 8;
/** The zoom buttons lie here. */
const corner = { width: 84, height: 44 };
const ticks = 200;
const searchStep = 6;

const overlap = (a: LabelBox, b: LabelBox): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gap && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + gap;

/** The free place nearest to where the box wants to be. */
function settle(box: LabelBox, placed: LabelBox[], area: MapSize): LabelBox | undefined {
  let best: { box: LabelBox; distance: number } | undefined;
  for (let y = box.height / 2 + gap; y <= area.height - box.height / 2 - gap; y += searchStep) {
    for (let x = box.width / 2 + gap; x <= area.width - box.width / 2 - gap; x += searchStep) {
      const distance = (x - box.x) ** 2 + (y - box.y) ** 2;
      if (best && distance >= best.distance) continue;
      const moved = { ...box, x, y };
      if (!placed.some((other) => overlap(moved, other))) best = { box: moved, distance };
    }
  }
  return best?.box;
}

/** Where forces put each label, with the whole stretched to the area. */
function simulate(labels: (MapSize & { key: string })[], links: Link[], area: MapSize): LabelBox[] {
  const nodes: (SimulationNodeDatum & (typeof labels)[number])[] = labels.map((label) => ({ ...label }));
  const edges = links.map(({ from, to, weight }) => ({ source: from, target: to, weight }));
  forceSimulation(nodes)
    .force(
      'link',
      forceLink<(typeof nodes)[number], (typeof edges)[number]>(edges)
        .id(({ key }) => key)
        .distance(({ weight }) => 70 - 25 * weight),
    )
    .force('charge', forceManyBody().strength(-160))
    .force('collide', forceCollide(30))
    .force('x', forceX().strength(0.09))
    .force('y', forceY().strength(0.09))
    .stop()
    .tick(ticks);
  const stretch = (axis: 'x' | 'y', length: number, margin: number): ((at?: number) => number) => {
    const places = nodes.map((node) => node[axis] ?? 0);
    const [low, high] = [Math.min(...places), Math.max(...places)];
    const scale = Math.min(2.2, (length - 2 * margin) / (high - low || 1));
    return (at = 0) => length / 2 + (at - (low + high) / 2) * scale;
  };
  const [across, down] = [stretch('x', area.width, 50), stretch('y', area.height, 24)];
  return nodes.map(({ key, width, height, x, y }) => ({ key, width, height, x: across(x), y: down(y) }));
}

/** No two labels overlap, and all lie within the area. Earlier ones choose first, and one that finds no room is left out. */
export function layOutMap(labels: (MapSize & { key: string })[], links: Link[], area: MapSize): LabelBox[] {
  const placed: LabelBox[] = [
    { key: '', ...corner, x: area.width - corner.width / 2, y: area.height - corner.height / 2 },
  ];
  for (const preferred of simulate(labels, links, area)) {
    const box = settle(preferred, placed, area);
    if (box) placed.push(box);
  }
  return placed.slice(1);
}
