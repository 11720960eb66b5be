export const capturesPerMinute = 120;

/** Returns a function that counts a tab's message, and throws when the tab has had its share of this minute. */
export function rateLimiter(now: () => number, perMinute: number, what: string): (tabId: number) => void {
  const counts = new Map<number, number>();
  let since = now();
  return (tabId: number): void => {
    if (now() - since >= 60_000) {
      counts.clear();
      since = now();
    }
    const count = (counts.get(tabId) ?? 0) + 1;
    counts.set(tabId, count);
    if (count > perMinute) throw new Error(`This tab sent more than ${perMinute} ${what} in a minute.`);
  };
}
