import { ancestorsOf, type PageShape, sumsByBox, widerOf } from './page-shape';
import { wordings, wordOverlapsOf } from './wording';

const indexOfMost = (values: ArrayLike<number>): number =>
  Array.from(values).reduce((best, value, at) => (value > values[best]! ? at : best), 0);

/** For each box, the prose that it holds directly, and a third of what its children hold. */
function heldProse(shape: PageShape): Float64Array {
  const held = new Float64Array(shape.boxes.length);
  for (const [at, { box }] of shape.blocks.entries()) {
    if (!shape.prose[at]) continue;
    const [near = 0, far = 0] = widerOf(shape, box);
    held[near]! += shape.prose[at]!;
    held[far]! += shape.prose[at]! / 3;
  }
  return held;
}

/** Features from each block's position relative to the headline, the description and the box with the most prose. */
export function placeFeatures(shape: PageShape): number[][] {
  const { boxes, blocks, weights, linked, prose, sizes, proseIn } = shape;
  const [total, totalProse] = [sizes[0]!, proseIn[0]! + 1];
  const [ofTitle, ofDescription] = [wordOverlapsOf(shape, shape.title), wordOverlapsOf(shape, shape.description)];
  const tags = blocks.map(({ box }) => boxes[box]!.tag);
  const headline = indexOfMost(
    ofTitle.map(({ share, reach }, at) => {
      const rank = tags[at] === 'h1' ? 0.6 : Number(/^h\d$/.test(tags[at]!)) / 5;
      return share * reach + rank - linked[at]! / weights[at]! / 5;
    }),
  );
  const held = heldProse(shape);
  const richest = indexOfMost(held);
  const landmarks = [blocks[headline]?.box ?? 0, richest].map((box) => new Set(ancestorsOf(shape, box)));
  const described = sumsByBox(
    shape,
    ofDescription.map(({ share, reach }) => share > 0.8 && reach > 0.5),
  );
  const proseBeforeHeadline = prose.slice(0, headline).reduce((a, b) => a + b, 0);
  const page = [total, totalProse / total, shape.linkedIn[0]! / total, blocks.length, held[richest]! / totalProse];

  let [before, proseBefore, heading] = [0, 0, -1];
  return blocks.map(({ box }, at) => {
    const above = ancestorsOf(shape, box);
    const [near = 0, far = 0] = widerOf(shape, box);
    const shareOf = (found: (box: number) => boolean): number => sizes[above.find(found) ?? 0]! / total;
    if (/^h\d$/.test(tags[at]!)) heading = at;
    const row = [
      ofTitle[at]!.share,
      ofTitle[at]!.share * ofTitle[at]!.reach,
      ofDescription[at]!.share,
      at - headline,
      (proseBefore - proseBeforeHeadline) / totalProse,
      before / total,
      proseBefore / totalProse,
      Math.min(30, at - heading),
      Number(wordings.aside.test(blocks[heading]?.text ?? '')),
      above.length,
      ...landmarks.map((landmark) => shareOf((each) => landmark.has(each))),
      shareOf((each) => described[each]! > 0),
      shareOf((each) => proseIn[each]! > totalProse * 0.4),
      Number(above.includes(richest)),
      Math.max(held[near]!, held[far]!) / (held[richest]! + 1),
      ...page,
    ];
    before += weights[at]!;
    proseBefore += prose[at]!;
    return row;
  });
}
