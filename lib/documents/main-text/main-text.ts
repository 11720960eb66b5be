import { chooseMainBlocks } from './choose';
import { chancesOf } from './judge';
import { outlineOf, type PageHead } from './outline';
import { shapeOf } from './page-shape';
import { readableText } from './readable-text';
import { tidy } from './tidy';
import judges from './weights.json';

/** The main text under `copy`, which is used up. */
export function mainText(copy: Element, head: PageHead): string {
  tidy(copy);
  const { nodes, ...structure } = outlineOf(copy);
  const shape = shapeOf({ ...head, ...structure });
  for (const [at, isKept] of chooseMainBlocks(shape, chancesOf(shape, judges)).entries())
    if (!isKept) for (const node of nodes[at] ?? []) node.data = ' ';
  return readableText(copy);
}
