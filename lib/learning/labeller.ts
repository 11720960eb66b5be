import { softmax, weighedSum } from './network';
import { unpackNumbers } from './packed';

/** Named features that are present, beside numbers that always are. */
export type Observation = { names: string[]; numbers: Float32Array };

export type PackedRow = [range: number, numbers: string];

/** One hidden layer of rectified units. `units` and `outputs` list weights and then a bias; a name adds to each unit. */
export type LabellerWeights = {
  labels: string[];
  names: Record<string, PackedRow>;
  units: PackedRow[];
  /** One for each label, and then one for the mark. */
  outputs: number[][];
};

/** The chance of each label, and that of a mark which any label may carry. */
export type Labelling = { chances: Map<string, number>; mark: number };

export function labeller({ labels, names, units, outputs }: LabellerWeights): (observation: Observation) => Labelling {
  const unpack = ([range, numbers]: PackedRow): Float32Array => unpackNumbers(numbers, range);
  const rows = new Map(Object.entries(names).map(([name, row]) => [name, unpack(row)]));
  const unitWeights = units.map(unpack);
  return (observation) => {
    const present = observation.names.flatMap((name) => rows.get(name) ?? []);
    const hidden = unitWeights.map((unit, at) =>
      Math.max(
        0,
        present.reduce((sum, row) => sum + row[at]!, weighedSum(unit, observation.numbers)),
      ),
    );
    const scores = outputs.map((output) => weighedSum(output, hidden));
    const mark = 1 / (1 + Math.exp(-scores.pop()!));
    return { chances: new Map(softmax(scores).map((chance, at) => [labels[at]!, chance])), mark };
  };
}
