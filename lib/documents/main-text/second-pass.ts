import { type PageShape, sumsByBox, sumsByLook, widerOf } from './page-shape';

/**
 * Features for the second pass: the first pass's probabilities for each block's neighbours, its enclosing boxes and the
 * blocks that look like it.
 */
export function secondPassFeatures(shape: PageShape, chances: number[]): number[][] {
  const { blocks, weights, prose, sizes } = shape;
  const expected = weights.map((weight, at) => weight * chances[at]!);
  const kept = sumsByBox(shape, expected);
  const totalKept = kept[0]! + 1;
  // The core is the box that would make the best main text as a whole.
  const promise = (box: number): number => kept[box]! / (sizes[box]! + totalKept);
  const core = [...sizes.keys()].reduce((best, box) => (promise(box) > promise(best) ? box : best));
  const best = chances.reduce((most, chance, at) => (prose[at] ? Math.max(most, chance) : most), 0);
  const [alikeSize, alikeKept] = [sumsByLook(shape, weights), sumsByLook(shape, expected)];
  const meanOver = (from: number, to: number): number => {
    const sumOf = (values: number[]): number => values.slice(Math.max(0, from), to).reduce((a, b) => a + b, 0);
    return sumOf(expected) / (sumOf(weights) + 1);
  };
  let keptBefore = 0;
  return blocks.map(({ box }, at) => {
    const wider = widerOf(shape, box);
    const row = [
      chances[at]!,
      chances[at]! - best,
      ...[-2, -1, 1, 2].map((step) => chances[at + step] ?? 0),
      ...[5, 20].flatMap((reach) => [meanOver(at - reach, at), meanOver(at + 1, at + 1 + reach)]),
      ...[0, 1, 2, 3].flatMap((level) => {
        const each = wider[level] ?? 0;
        return [kept[each]! / sizes[each]!, kept[each]! / totalKept];
      }),
      alikeKept[at]! / alikeSize[at]!,
      alikeKept[at]! / totalKept,
      Number(box === core || wider.includes(core)),
      kept[core]! / sizes[core]!,
      kept[core]! / totalKept,
      keptBefore / totalKept,
      (totalKept - keptBefore - expected[at]!) / totalKept,
      totalKept,
    ];
    keptBefore += expected[at]!;
    return row;
  });
}
