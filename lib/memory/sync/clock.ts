/** How many changes each device has made to one item. It orders changes without relying on the time of day. */
type VectorClock = Record<string, number>;

/** Whether `clock` has seen all that `other` has. */
export const hasSeen = (clock: VectorClock, other: VectorClock): boolean =>
  Object.entries(other).every(([device, count]) => (clock[device] ?? 0) >= count);

export function mergeClocks(a: VectorClock, b: VectorClock): VectorClock {
  return Object.fromEntries(
    Object.keys({ ...a, ...b }).map((device) => [device, Math.max(a[device] ?? 0, b[device] ?? 0)]),
  );
}
