import { type Item, isForgotten, type Kept, type KeptTurn } from './model';

export const faultKinds = ['lost', 'duplicated', 'resurrected', 'altered'] as const;
export type FaultKind = (typeof faultKinds)[number];
export type Fault = { kind: FaultKind; detail: string };

/** What the memory has of one item. */
export type Found = {
  /** The sources or facts with its mark. `isListed`: the engine finds it too. */
  copies: { kept: Kept; isListed: boolean; rowId?: string }[];
  /** Where else it shows. */
  traces: string[];
};

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const shown = (value: unknown): string => String(JSON.stringify(value)).slice(0, 200);

/** The first place in which `found` is not as `expected`. */
function differenceOf(expected: unknown, found: unknown, path = ''): string | undefined {
  if (isObject(expected) && typeof expected.after === 'number' && typeof found === 'number') {
    if (found >= expected.after && found <= Date.now()) return undefined;
  } else if (isObject(expected) && isObject(found)) {
    for (const key of new Set([...Object.keys(expected), ...Object.keys(found)])) {
      const difference = differenceOf(expected[key], found[key], `${path}.${key}`);
      if (difference) return difference;
    }
    return undefined;
  } else if (expected === found) return undefined;
  return `${path} is ${shown(found)}, not ${shown(expected)}`;
}

const textsOf = (kept: Kept | undefined): KeptTurn['text'][] =>
  kept && 'turns' in kept ? kept.turns.map(({ text }) => text) : [];

/** Missing text counts as lost, and text that is there too often as duplicated. Any other difference is an alteration. */
function kindOf(expected: Kept | undefined, found: Kept): FaultKind {
  const surplus = new Map(textsOf(expected).map((text) => [text, 0]));
  for (const text of textsOf(expected)) surplus.set(text, (surplus.get(text) ?? 0) - 1);
  for (const text of textsOf(found)) if (surplus.has(text)) surplus.set(text, (surplus.get(text) ?? 0) + 1);
  const counts = [...surplus.values()];
  return counts.some((count) => count < 0) ? 'lost' : counts.some((count) => count > 0) ? 'duplicated' : 'altered';
}

/** Nothing, if the item is wholly in one of the states that it may be in. */
export function judge(item: Item, { copies, traces }: Found): Fault | undefined {
  const [copy, second] = copies;
  const possible = [item.promised, ...item.unanswered];
  if (isForgotten(item) && copy) return { kind: 'resurrected', detail: 'it is stored again' };
  if (second) return { kind: 'duplicated', detail: `it is stored ${copies.length} times` };
  if (!copy) {
    if (!possible.includes(undefined)) return { kind: 'lost', detail: 'it is not stored' };
    return item.wasKept && traces.length > 0 ? { kind: 'resurrected', detail: `it shows in ${traces}` } : undefined;
  }
  if (!copy.isListed) return { kind: 'lost', detail: 'it is stored, but the engine does not find it' };
  if (possible.some((state) => !differenceOf(state, copy.kept))) return undefined;
  const expected = possible.find(Boolean);
  return { kind: kindOf(expected, copy.kept), detail: `${differenceOf(expected, copy.kept)}` };
}
