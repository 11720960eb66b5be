/** Each fold holds some items back. Items of one group, such as a site or a person, always stay together. */
export function inFolds<Item>(
  items: Item[],
  count: number,
  groupOf: (item: Item) => string,
): { training: Item[]; held: Item[] }[] {
  const folds = new Map([...new Set(items.map(groupOf))].map((group, at) => [group, at % count]));
  return Array.from({ length: count }, (_, fold) => ({
    training: items.filter((item) => folds.get(groupOf(item)) !== fold),
    held: items.filter((item) => folds.get(groupOf(item)) === fold),
  }));
}
