import type { SiteLists } from './saved-settings';

/** `record` without the keys of `gone`, and with the entries of `come`. */
export function patchedRecord<Value>(
  record: Record<string, Value>,
  gone: Record<string, Value>[],
  come: Record<string, Value>[],
): Record<string, Value> {
  const added = come.flatMap((some) => Object.entries(some));
  const removed = new Set(gone.flatMap((some) => Object.keys(some)));
  for (const [key] of added) removed.delete(key);
  return Object.fromEntries([...Object.entries(record).filter(([key]) => !removed.has(key)), ...added]);
}

export const patchedList = (list: string[], gone: string[], come: string[]): string[] => [
  ...new Set([...list.filter((each) => !gone.includes(each) || come.includes(each)), ...come]),
];

/**
 * Applies to `lists` the difference between `before` and `after`. A site added to `allowed` leaves `excluded`, and the
 * reverse.
 */
export function patchedSites(lists: SiteLists, before: SiteLists, after: SiteLists): SiteLists {
  const beyond = (a: SiteLists, b: SiteLists, list: keyof SiteLists): string[] =>
    a[list].filter((site) => !b[list].includes(site));
  const patched = (list: keyof SiteLists, rival?: keyof SiteLists): string[] =>
    patchedList(
      lists[list],
      [...beyond(before, after, list), ...(rival ? beyond(after, before, rival) : [])],
      beyond(after, before, list),
    );
  return {
    excluded: patched('excluded', 'allowed'),
    allowed: patched('allowed', 'excluded'),
    chatOrigins: patched('chatOrigins'),
  };
}
