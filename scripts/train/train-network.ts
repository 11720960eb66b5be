import { type Network, weighedSum } from '../../lib/learning/network';
import { seededRandom } from '../node/random';
import type { Example } from './example';

export type Schooling = {
  units: number;
  /** How many examples are drawn, each as often as its weight says. */
  draws: number;
  rate: number;
  decay: number;
  /** Added to every input, in standard deviations, so that no unit leans on one of them. */
  noise: number;
};

function spreadOf(examples: Example[], feature: number): { mean: number; deviation: number } {
  let [sum, squares] = [0, 0];
  for (const { row } of examples) {
    sum += row[feature]!;
    squares += row[feature]! ** 2;
  }
  const mean = sum / examples.length;
  return { mean, deviation: Math.sqrt(Math.max(0, squares / examples.length - mean ** 2)) };
}

function drawer(examples: Example[], random: () => number): () => Example {
  const heaviest = examples.reduce((most, { weight }) => Math.max(most, weight), 0);
  return () => {
    for (;;) {
      const example = examples[Math.floor(random() * examples.length)]!;
      if (random() * heaviest < example.weight) return example;
    }
  };
}

/** Stochastic gradient descent on the logistic loss. Inputs are standardised, and that is folded into the weights. */
export function trainNetwork(examples: Example[], schooling: Schooling): Network {
  const random = seededRandom(1);
  const width = examples[0]!.row.length;
  const spreads = Array.from({ length: width }, (_, feature) => spreadOf(examples, feature));
  // A feature that hardly ever varies is not blown up when it does.
  const floor = spreads.map(({ deviation }) => deviation).sort((a, b) => a - b)[width >> 1]! / 2;
  const scales = spreads.map(({ deviation }) => 1 / Math.max(deviation, floor));
  const start = (inputs: number): Float32Array =>
    Float32Array.from({ length: inputs + 1 }, () => (random() - 0.5) / Math.sqrt(inputs));
  const units = Array.from({ length: schooling.units }, () => start(width));
  const output = start(schooling.units);
  const [input, hidden] = [new Float32Array(width), new Float32Array(schooling.units)];
  const draw = drawer(examples, random);

  for (let step = 0; step < schooling.draws; step++) {
    const { row, label } = draw();
    const rate = schooling.rate * (1 - step / schooling.draws);
    for (let at = 0; at < width; at++)
      input[at] = (row[at]! - spreads[at]!.mean) * scales[at]! + (random() - 0.5) * Math.sqrt(12) * schooling.noise;
    for (const [at, unit] of units.entries()) hidden[at] = Math.max(0, weighedSum(unit, input));
    const push = rate * (label - 1 / (1 + Math.exp(-weighedSum(output, hidden))));
    const kept = 1 - rate * schooling.decay;
    for (const [index, unit] of units.entries()) {
      if (hidden[index] === 0) continue;
      const share = push * output[index]!;
      for (let at = 0; at < width; at++) unit[at] = unit[at]! * kept + share * input[at]!;
      unit[width]! += share;
      output[index] = output[index]! * kept + push * hidden[index]!;
    }
    output[schooling.units]! += push;
  }

  const shortened = (values: Iterable<number>): number[] => Array.from(values, (value) => Number(value.toFixed(3)));
  const onRawInputs = (unit: Float32Array): number[] => {
    const weights = shortened(scales.map((scale, at) => unit[at]! * scale));
    return [
      ...weights,
      ...shortened([weights.reduce((bias, weight, at) => bias - weight * spreads[at]!.mean, unit[width]!)]),
    ];
  };
  return { units: units.map(onRawInputs), output: shortened(output) };
}
