/** How many changes each device has made to one thing. It orders changes without any device's time of day. */
type Clock = Record<string, number>;

/** Whether `clock` has seen all that `other` has. */
export const covers = (clock: Clock, other: Clock): boolean =>
  Object.entries(other).every(([device, count]) => (clock[device] ?? 0) >= count);

export function joined(a: Clock, b: Clock): Clock {
  return Object.fromEntries(
    Object.keys({ ...a, ...b }).map((device) => [device, Math.max(a[device] ?? 0, b[device] ?? 0)]),
  );
}
