import * as v from 'valibot';
import type { Card } from '../../lib/memory/recall/card';

export type Predictions = Record<string, string[]>;

export const Answers = v.record(v.string(), v.object({ relevant: v.array(v.string()), group: v.string() }));

const fewestIds = 10;

/** The ids behind the cards' passages, best first. The format wants ten, so a shorter list is filled in stored order. */
export function predictionOf(cards: Card[], taskIds: Map<string, string>): string[] {
  const found = cards
    .flatMap(({ url, matches }) =>
      matches.map(({ turnId, rank }) => ({ rank, id: taskIds.get(url ?? turnId) as string })),
    )
    .sort((a, b) => a.rank - b.rank);
  const ids = new Set(found.map(({ id }) => id));
  for (const id of taskIds.values()) {
    if (ids.size >= fewestIds) break;
    ids.add(id);
  }
  return [...ids];
}

/** The mean share of relevant ids among the first k, in per cent: overall, and by group. */
export function recallFigures(
  answers: v.InferOutput<typeof Answers>,
  predictions: Predictions,
): Record<string, number> {
  const shares = new Map<string, number[]>();
  for (const [id, { relevant, group }] of Object.entries(answers)) {
    for (const k of [1, 5, 10]) {
      const first = predictions[id]?.slice(0, k) ?? [];
      const share = first.filter((found) => relevant.includes(found)).length / relevant.length;
      for (const name of k === 5 ? ['R@5'] : [`R@${k}`, `R@${k} ${group}`])
        shares.set(name, [...(shares.get(name) ?? []), share]);
    }
  }
  const percent = (values: number[]): number =>
    Number(((100 * values.reduce((a, b) => a + b)) / values.length).toFixed(1));
  return Object.fromEntries([...shares.keys()].sort().map((name) => [name, percent(shares.get(name) ?? [])]));
}
