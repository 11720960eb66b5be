export type BranchNode = { id?: string; parent?: string; at?: number };

/**
 * The path from a root to `leafId`, or else to the newest node without children, the later of equals. Only parents
 * are followed, because exports omit children. A list in which no node names a parent is already one branch.
 */
export function activeBranch<Item extends BranchNode>(nodes: Item[], leafId?: string): Item[] {
  const byId = new Map(nodes.flatMap((node) => (node.id === undefined ? [] : [[node.id, node] as const])));
  const parentOf = (node: Item): Item | undefined => (node.parent === undefined ? undefined : byId.get(node.parent));
  const parents = new Set(nodes.map(parentOf));
  if (nodes.every((node) => !parentOf(node))) return nodes;

  const leaves = nodes.filter((node) => !parents.has(node));
  const timeOf = (node: Item): number => node.at ?? parentOf(node)?.at ?? 0;
  const newest = (leaves.length > 0 ? leaves : nodes).reduce((best, node) =>
    timeOf(node) >= timeOf(best) ? node : best,
  );
  const branch = new Set<Item>();
  let node: Item | undefined = (leafId === undefined ? undefined : byId.get(leafId)) ?? newest;
  for (; node && !branch.has(node); node = parentOf(node)) branch.add(node);
  return [...branch].reverse();
}
