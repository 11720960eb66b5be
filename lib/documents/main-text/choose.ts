import type { PageShape } from './page-shape';
import { consentNotices, impliedByStructure } from './structure';

const keptAbove = 0.5;
const shortestRepeat = 50;

/**
 * The probability threshold that maximises the expected F-measure. It is low on a page where no block is certain, so
 * that the likeliest text is kept rather than none.
 */
function thresholdOf(weights: number[], chances: number[]): number {
  const expected = weights.reduce((sum, weight, at) => sum + weight * chances[at]!, 0);
  let [size, found, best, bar] = [0, 0, 0, 0];
  for (const at of [...chances.keys()].sort((a, b) => chances[b]! - chances[a]!)) {
    size += weights[at]!;
    found += weights[at]! * chances[at]!;
    if (found / (size + expected) > best) [best, bar] = [found / (size + expected), chances[at]!];
  }
  return Math.min(bar, keptAbove);
}

/** For each block, whether it is part of the main text. */
export function chooseMainBlocks(shape: PageShape, judged: number[]): boolean[] {
  const { blocks, boxes, weights } = shape;
  const isNotice = consentNotices(shape);
  const chances = judged.map((chance, at) => (isNotice[at] ? 0 : chance));
  const bar = thresholdOf(weights, chances);
  const likely = chances.map((chance) => chance >= bar);
  const implied = impliedByStructure(shape, likely);
  const seen = new Set<string>();
  return blocks.map(({ text, box }, at) => {
    if (isNotice[at] || !(likely[at] || implied[at]) || seen.has(text)) return false;
    if (text.length >= shortestRepeat && boxes[box]!.tag !== 'pre') seen.add(text);
    return true;
  });
}
