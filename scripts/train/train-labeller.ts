import { type LabellerWeights, type Observation, type PackedRow, softmax } from '../../lib/learning/labeller';
import { weighedSum } from '../../lib/learning/network';
import { packNumbers } from '../../lib/learning/packed';
import { seededRandom } from './random';

/** `mark` is undefined where it is not known. */
export type Labelled = Observation & { label: string; mark?: boolean };

export type Lessons = {
  units: number;
  draws: number;
  rate: number;
  /** The share of names that each draw hides, so that the labeller also copes with words that it has not met. */
  dropout: number;
  /** The spread of the noise that is added to every number. */
  noise: number;
  /** A name that fewer examples have is left out. */
  fewest: number;
};

function packed(row: Float32Array): PackedRow {
  const range = Number(Math.max(0.001, ...row.map(Math.abs)).toPrecision(2));
  return [range, packNumbers(row, range)];
}

/** Stochastic gradient descent on the cross-entropy of the label and of the mark. */
export function trainLabeller(examples: Labelled[], lessons: Lessons): LabellerWeights {
  const random = seededRandom(1);
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  const counts = new Map<string, number>();
  for (const name of examples.flatMap(({ names }) => names)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const frequent = [...counts].filter(([, count]) => count >= lessons.fewest);
  const rows = new Map(frequent.map(([name]) => [name, new Float32Array(lessons.units)]));
  const width = examples[0]!.numbers.length;
  const start = (inputs: number): Float32Array =>
    Float32Array.from({ length: inputs + 1 }, () => (2 * (random() - 0.5)) / Math.sqrt(inputs));
  const units = Array.from({ length: lessons.units }, () => start(width));
  const outputs = Array.from({ length: labels.length + 1 }, () => start(lessons.units));
  const [input, hidden, blame] = [width, lessons.units, lessons.units].map((size) => new Float32Array(size)) as [
    Float32Array,
    Float32Array,
    Float32Array,
  ];

  for (let step = 0; step < lessons.draws; step++) {
    const { names, numbers, label, mark } = examples[Math.floor(random() * examples.length)]!;
    const rate = lessons.rate * (1 - step / lessons.draws);
    const shown = random() < 0.3 ? 1 : 1 - lessons.dropout;
    const present = names.flatMap((name) => (random() < shown ? (rows.get(name) ?? []) : []));
    for (let at = 0; at < width; at++) input[at] = numbers[at]! + (random() - 0.5) * lessons.noise;
    for (let at = 0; at < lessons.units; at++) {
      let sum = weighedSum(units[at]!, input);
      for (const row of present) sum += row[at]!;
      hidden[at] = Math.max(0, sum);
    }
    const scores = outputs.map((output) => weighedSum(output, hidden));
    const marked = 1 / (1 + Math.exp(-scores.pop()!));
    const errors = softmax(scores).map((chance, at) => Number(labels[at] === label) - chance);
    errors.push(mark === undefined ? 0 : Number(mark) - marked);
    blame.fill(0);
    for (const [index, error] of errors.entries()) {
      if (Math.abs(error) < 1e-3) continue;
      const output = outputs[index]!;
      for (let at = 0; at < lessons.units; at++) {
        if (hidden[at] === 0) continue;
        blame[at]! += rate * error * output[at]!;
        output[at]! += rate * error * hidden[at]!;
      }
      output[lessons.units]! += rate * error;
    }
    for (const [index, unit] of units.entries()) {
      const push = blame[index]!;
      if (push === 0) continue;
      for (let at = 0; at < width; at++) unit[at]! += push * input[at]!;
      unit[width]! += push;
      for (const row of present) row[index]! += push;
    }
  }
  return {
    labels,
    names: Object.fromEntries([...rows].map(([name, row]) => [name, packed(row)])),
    units: units.map(packed),
    outputs: outputs.map((output) => Array.from(output, (value) => Number(value.toFixed(3)))),
  };
}
