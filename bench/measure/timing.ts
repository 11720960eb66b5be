export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** One at a time. */
export async function timeEach<Input>(inputs: Input[], work: (input: Input) => unknown): Promise<number[]> {
  const times: number[] = [];
  for (const input of inputs) times.push(await timed(() => work(input)));
  return times;
}

export function percentile(values: number[], rank: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1] as number;
}

export const range = (length: number): number[] => [...Array(length).keys()];

export type Figures = Record<string, number | string>;
