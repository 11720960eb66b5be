export const capturesPerMinute = 120;

/** Returns a function that counts a sender's message, and throws when the sender has had its share of this minute. */
export function rateLimiter(
  now: () => number,
  perMinute: number,
  what: string,
  who = 'tab',
): (sender: number | string) => void {
  const counts = new Map<number | string, number>();
  let since = now();
  return (sender: number | string): void => {
    if (now() - since >= 60_000) {
      counts.clear();
      since = now();
    }
    const count = (counts.get(sender) ?? 0) + 1;
    counts.set(sender, count);
    if (count > perMinute) throw new Error(`This ${who} sent more than ${perMinute} ${what} in a minute.`);
  };
}
