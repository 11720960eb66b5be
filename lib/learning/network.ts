/** One hidden layer of rectified units. Each unit, and `output`, lists its weights and then its bias. */
export type Network = { units: number[][]; output: number[] };

export function weighedSum(weights: ArrayLike<number>, values: ArrayLike<number>): number {
  let sum = weights[values.length]!;
  for (let at = 0; at < values.length; at++) sum += weights[at]! * values[at]!;
  return sum;
}

/** The chance, from 0 to 1, that `row` is of the class that the network was trained for. */
export function networkChance({ units, output }: Network, row: ArrayLike<number>): number {
  const hidden = units.map((unit) => Math.max(0, weighedSum(unit, row)));
  return 1 / (1 + Math.exp(-weighedSum(output, hidden)));
}

export function softmax(scores: number[]): number[] {
  const top = Math.max(...scores);
  const raised = scores.map((score) => Math.exp(score - top));
  const sum = raised.reduce((a, b) => a + b);
  return raised.map((value) => value / sum);
}
