import type { LabellerWeights, Observation, PackedRow } from '../../lib/learning/labeller';
import { softmax, weighedSum } from '../../lib/learning/network';
import { packNumbers } from '../../lib/learning/packed';
import { seededRandom } from '../node/random';

/** `mark` is undefined where it is not known. */
export type Labelled = Observation & { label: string; mark?: boolean };

export type Lessons = {
  /** So many networks are trained apart and then averaged, since each alone has its own blind spots. */
  members: number;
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

type Member = {
  rows: Map<string, Float32Array>;
  byNumber: Float32Array[];
  bias: Float32Array;
  outputs: Float32Array[];
};

const negligible = 0.003;

function addTo(sum: Float32Array, row: Float32Array, times: number): void {
  for (let at = 0; at < sum.length; at++) sum[at]! += row[at]! * times;
}

function packed(row: number[]): PackedRow {
  const range = Number(Math.max(0.001, ...row.map(Math.abs)).toPrecision(2));
  return [range, packNumbers(row, range)];
}

/** Stochastic gradient descent on the cross-entropy of the label and of the mark. */
function trainMember(examples: Labelled[], labels: string[], names: string[], lessons: Lessons, seed: number): Member {
  const random = seededRandom(seed);
  const rows = new Map(names.map((name) => [name, new Float32Array(lessons.units)]));
  const start = (length: number, spread: number): Float32Array =>
    Float32Array.from({ length }, () => (random() - 0.5) * spread);
  const byNumber = Array.from(examples[0]!.numbers, () => start(lessons.units, 0.1));
  const bias = start(lessons.units, 0.1);
  const outputs = Array.from({ length: labels.length + 1 }, () => start(lessons.units + 1, 0.2));
  const [hidden, blame] = [new Float32Array(lessons.units), new Float32Array(lessons.units)];

  for (let step = 0; step < lessons.draws; step++) {
    const { names: present, numbers, label, mark } = examples[Math.floor(random() * examples.length)]!;
    const rate = lessons.rate * (1 - step / lessons.draws);
    const shown = random() < 0.2 ? 1 : 1 - lessons.dropout;
    const [active, strengths] = [[bias], [1]];
    for (const name of present) {
      const row = rows.get(name);
      if (!row || random() > shown) continue;
      active.push(row);
      strengths.push(1);
    }
    for (let at = 0; at < numbers.length; at++) {
      if (numbers[at] === 0) continue;
      active.push(byNumber[at]!);
      strengths.push(numbers[at]! + (random() - 0.5) * lessons.noise);
    }
    hidden.fill(0);
    for (let at = 0; at < active.length; at++) addTo(hidden, active[at]!, strengths[at]!);
    for (let at = 0; at < hidden.length; at++) hidden[at] = Math.max(0, hidden[at]!);
    const scores = outputs.map((output) => weighedSum(output, hidden));
    const marked = 1 / (1 + Math.exp(-scores.pop()!));
    const errors = softmax(scores).map((chance, at) => Number(labels[at] === label) - chance);
    errors.push(mark === undefined ? 0 : Number(mark) - marked);
    if (errors.every((error) => Math.abs(error) < negligible)) continue;
    blame.fill(0);
    for (const [index, error] of errors.entries()) {
      if (Math.abs(error) < negligible / 10) continue;
      const output = outputs[index]!;
      for (let at = 0; at < lessons.units; at++) {
        if (hidden[at] === 0) continue;
        blame[at]! += rate * error * output[at]!;
        output[at]! += rate * error * hidden[at]!;
      }
      output[lessons.units]! += rate * error;
    }
    for (let at = 0; at < active.length; at++) addTo(active[at]!, blame, strengths[at]!);
  }
  return { rows, byNumber, bias, outputs };
}

/** The members' hidden units stand side by side in one network, whose scores are the mean of theirs. */
export function trainLabeller(examples: Labelled[], lessons: Lessons): LabellerWeights {
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  const counts = new Map<string, number>();
  for (const name of examples.flatMap(({ names }) => names)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const names = [...counts.keys()].filter((name) => counts.get(name)! >= lessons.fewest);
  const members = Array.from({ length: lessons.members }, (_, at) =>
    trainMember(examples, labels, names, lessons, at + 1),
  );
  const outputs = members[0]!.outputs.map((_, index) => {
    const own = members.map((member) => member.outputs[index]!);
    const bias = own.reduce((sum, output) => sum + output.at(-1)!, 0);
    return [...own.flatMap((output) => [...output.subarray(0, -1)]), bias];
  });
  return {
    labels,
    names: Object.fromEntries(names.map((name) => [name, packed(members.flatMap(({ rows }) => [...rows.get(name)!]))])),
    units: members.flatMap(({ bias, byNumber }) =>
      Array.from(bias, (own, unit) => packed([...byNumber.map((row) => row[unit]!), own])),
    ),
    outputs: outputs.map((output) => output.map((value) => Number((value / members.length).toFixed(3)))),
  };
}
