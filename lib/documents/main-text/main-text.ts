import { chooseMainBlocks } from './choose';
import { mainTextChancesOf } from './judge';
import { outlineOf, type PageHead } from './outline';
import { shapeOf } from './page-shape';
import { readableText } from './readable-text';
import { applyUsualStyles } from './usual-styles';
import judges from './weights.json';

/** The main text under `copy`. It modifies `copy`, so never pass it the live page. */
export function mainText(copy: Element, head: PageHead): string {
  applyUsualStyles(copy);
  const { nodes, ...structure } = outlineOf(copy);
  const shape = shapeOf({ ...head, ...structure });
  for (const [at, isKept] of chooseMainBlocks(shape, mainTextChancesOf(shape, judges)).entries())
    if (!isKept) for (const node of nodes[at] ?? []) node.data = ' ';
  return readableText(copy);
}
