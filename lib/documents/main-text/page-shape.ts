import type { Outline } from './outline';

/** An outline with the sums that every feature builds on. Lengths count a CJK character as a short word. */
export type PageShape = Outline & {
  /** By block: its length, the part of that in links, and the part that is long unlinked text. */
  weights: number[];
  linked: number[];
  prose: number[];
  /** By box: the same three summed, and the number of blocks. */
  sizes: Float64Array;
  linkedIn: Float64Array;
  proseIn: Float64Array;
  counts: Float64Array;
  /**
   * By box: a signature from its own and two ancestors' tags and classes. The posts of a thread or the cards of a list
   * share one.
   */
  looks: string[];
};

const shortestProse = 80;

/** For each box, the sum of `values` over all the blocks within it. */
export function sumsByBox({ boxes, blocks }: Outline, values: (number | boolean)[]): Float64Array {
  const sums = new Float64Array(boxes.length);
  for (const [at, { box }] of blocks.entries()) sums[box]! += Number(values[at]);
  for (let box = boxes.length - 1; box > 0; box--) sums[boxes[box]!.parent]! += sums[box]!;
  return sums;
}

/** From the box itself up to the root. */
export function ancestorsOf({ boxes }: Outline, box: number): number[] {
  const above = [box];
  for (let at = box; at > 0; above.push(at)) at = boxes[at]!.parent;
  return above;
}

/** The ancestors that each hold more blocks than the one below, so without mere wrappers. */
export function widerOf(shape: PageShape, box: number): number[] {
  const { counts } = shape;
  return ancestorsOf(shape, box).filter((each, level, above) => counts[each]! > (counts[above[level - 1]!] ?? 1));
}

export function shapeOf(outline: Outline): PageShape {
  const { boxes, blocks } = outline;
  const weights = blocks.map(
    ({ text }) => text.length + 3 * (text.match(/[\u3040-\u9fff\uac00-\ud7af]/g)?.length ?? 0),
  );
  const linked = blocks.map((block, at) => weights[at]! * Math.min(1, block.linked / block.text.length));
  const prose = weights.map((weight, at) => (weight - linked[at]! > shortestProse ? weight - linked[at]! : 0));
  const own = boxes.map(({ tag, names }) => `${tag}.${names.replace(/\d+/g, '').split(' ', 1)[0]}`);
  return {
    ...outline,
    weights,
    linked,
    prose,
    sizes: sumsByBox(outline, weights),
    linkedIn: sumsByBox(outline, linked),
    proseIn: sumsByBox(outline, prose),
    counts: sumsByBox(outline, weights.map(Boolean)),
    looks: boxes.map(({ parent }, at) => `${own[boxes[parent]!.parent]} ${own[parent]} ${own[at]}`),
  };
}

/** For each block, the sum of `values` over all the blocks that look like it. */
export function sumsByLook({ blocks, looks }: PageShape, values: number[]): number[] {
  const sums = new Map<string, number>();
  for (const [at, { box }] of blocks.entries()) sums.set(looks[box]!, (sums.get(looks[box]!) ?? 0) + values[at]!);
  return blocks.map(({ box }) => sums.get(looks[box]!)!);
}
