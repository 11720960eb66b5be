import type { SiteLists } from './saved-settings';

/** `record` without what `gone` has, and with what `come` has. */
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

/** Does to `lists` what turned `before` into `after`. A site that was put on one list leaves the other. */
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
