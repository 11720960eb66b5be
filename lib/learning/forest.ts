/**
 * Boosted decision trees. A tree is a flat list in which each branch is followed by its left side: a leaf is
 * `-1, value`, and a branch is `feature, threshold, length of its left side`. Values above the threshold go right.
 */
export type Forest = { features: number; trees: number[][] };

/** The chance, from 0 to 1, that `row` is of the class that the forest was grown for. */
export function forestChance({ features, trees }: Forest, row: ArrayLike<number>): number {
  if (row.length !== features) throw new Error(`These trees read ${features} features, not ${row.length}.`);
  let sum = 0;
  for (const tree of trees) {
    let at = 0;
    while (tree[at]! >= 0) at += row[tree[at]!]! > tree[at + 1]! ? 3 + tree[at + 2]! : 3;
    sum += tree[at + 1]!;
  }
  return 1 / (1 + Math.exp(-sum));
}
