import { ancestorsOf, type PageShape, sumsByBox, sumsByLook, widerOf } from './page-shape';
import { wordings } from './wording';

const longestLabel = 80;
const shortestSection = 600;
const fewestCards = 3;

/**
 * Features from what the boxes around each block hold, whether one is a card in a list, and what similar blocks hold.
 */
export function surroundingFeatures(shape: PageShape): number[][] {
  const { boxes, blocks, weights, linked, sizes, linkedIn, proseIn, counts, looks } = shape;
  const [total, totalProse] = [sizes[0]!, proseIn[0]! + 1];
  const labelled = (wording: RegExp): boolean[] =>
    blocks.map(({ text }) => text.length < longestLabel && wording.test(text));
  const marks = [
    weights.map((weight, at) => weight > 25 && linked[at]! > weight * 0.8),
    labelled(wordings.date),
    labelled(wordings.price),
    blocks.map(({ box }) => /^h\d$/.test(boxes[box]!.tag)),
  ].map((marked) => sumsByBox(shape, marked));
  const [alike = [], alikeSize = [], alikeLinked = []] = [weights.map(() => 1), weights, linked].map((values) =>
    sumsByLook(shape, values),
  );
  const families = boxes.map(({ parent }, at) => `${parent} ${looks[at]}`);
  const siblings = new Map<string, number>();
  for (const [at, family] of families.entries())
    if (counts[at]! > 1) siblings.set(family, (siblings.get(family) ?? 0) + 1);
  const firstBlock = new Int32Array(boxes.length).fill(-1);
  for (const [at, { box }] of blocks.entries())
    for (let each = box; firstBlock[each] === -1; each = boxes[each]!.parent) firstBlock[each] = at;

  const asCard = (box: number, at: number): number[] => [
    siblings.get(families[box]!) ?? 0,
    sizes[box]!,
    sizes[boxes[box]!.parent]! / total,
    at - firstBlock[box]!,
    ...marks.map((sums) => sums[box]!),
  ];
  const asSection = (box: number): number[] => [
    proseIn[box]! / sizes[box]!,
    linkedIn[box]! / sizes[box]!,
    Number(wordings.aside.test(blocks[firstBlock[box]!]!.text.slice(0, 40))),
    ...marks.map((sums) => sums[box]! / counts[box]!),
  ];
  return blocks.map(({ box }, at) => {
    const wider = widerOf(shape, box);
    const card = ancestorsOf(shape, box).find((each) => (siblings.get(families[each]!) ?? 0) >= fewestCards);
    return [
      alike[at]!,
      alikeSize[at]! / total,
      alikeSize[at]! / alike[at]!,
      alikeLinked[at]! / alikeSize[at]!,
      ...[0, 1, 2].flatMap((level) => {
        const each = wider[level] ?? 0;
        const size = sizes[each]!;
        return [size / total, proseIn[each]! / totalProse, linkedIn[each]! / size, size / counts[each]!, counts[each]!];
      }),
      ...(card === undefined ? asCard(0, 0).fill(0) : asCard(card, at)),
      ...[shortestSection, total * 0.15].flatMap((least) => asSection(wider.find((each) => sizes[each]! > least) ?? 0)),
    ];
  });
}
