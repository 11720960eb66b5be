export const capturesPerMinute = 120;

/** Returns a function that counts a tab's capture, and throws when the tab has had its share of this minute. */
export function captureLimiter(now: () => number): (tabId: number) => void {
  const counts = new Map<number, number>();
  let since = now();
  return (tabId: number): void => {
    if (now() - since >= 60_000) {
      counts.clear();
      since = now();
    }
    const count = (counts.get(tabId) ?? 0) + 1;
    counts.set(tabId, count);
    if (count > capturesPerMinute)
      throw new Error(`This tab sent more than ${capturesPerMinute} captures in a minute.`);
  };
}
