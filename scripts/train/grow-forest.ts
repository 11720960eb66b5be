import type { Forest } from '../../lib/learning/forest';
import { seededRandom } from '../node/random';
import type { Example } from './example';

export type Growth = {
  trees: number;
  depth: number;
  rate: number;
  /** The shares of the examples and of the features that each tree sees. */
  exampleShare: number;
  featureShare: number;
  /** Pulls the values of light leaves towards 0, in units of an average example's weight. */
  damping: number;
};

const bins = 32;

type Column = { thresholds: number[]; binned: Uint8Array };

const shorten = (value: number): number => Number(value.toPrecision(3));

function columnOf(examples: Example[], feature: number): Column {
  const step = Math.ceil(examples.length / 20_000);
  const sample = examples.flatMap(({ row }, at) => (at % step ? [] : [row[feature]!])).sort((a, b) => a - b);
  const quantiles = Array.from({ length: bins - 1 }, (_, at) => sample[Math.floor((at * sample.length) / (bins - 1))]!);
  const thresholds = [...new Set(quantiles.map(shorten))];
  const binned = new Uint8Array(examples.length);
  for (let at = 0; at < binned.length; at++) {
    const value = examples[at]!.row[feature]!;
    let bin = 0;
    while (bin < thresholds.length && value > thresholds[bin]!) bin++;
    binned[at] = bin;
  }
  return { thresholds, binned };
}

/** Moves the examples up to `bin` to the front, keeping both sides in order, and returns their number. */
function partition(examples: Int32Array, binned: Uint8Array, bin: number): number {
  const right = new Int32Array(examples.length);
  let [lefts, rights] = [0, 0];
  for (let at = 0; at < examples.length; at++) {
    const example = examples[at]!;
    if (binned[example]! > bin) right[rights++] = example;
    else examples[lefts++] = example;
  }
  examples.set(right.subarray(0, rights), lefts);
  return lefts;
}

/** Gradient boosting on the logistic loss, with splits chosen from histograms. */
export function growForest(examples: Example[], growth: Growth): Forest {
  const random = seededRandom(1);
  const features = examples[0]!.row.length;
  const columns = Array.from({ length: features }, (_, feature) => columnOf(examples, feature));
  const meanWeight = examples.reduce((sum, { weight }) => sum + weight, 0) / examples.length;
  const [scores, slopes, curves] = [0, 0, 0].map(() => new Float64Array(examples.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  const everyone = Int32Array.from(examples.keys());
  const worth = (slope: number, curve: number): number => (slope * slope) / (curve + growth.damping);

  function bestSplit(seen: Int32Array, usable: number[], slope: number, curve: number): [number, number] | undefined {
    let best: [feature: number, bin: number] | undefined;
    let bestWorth = worth(slope, curve) + 1;
    for (const feature of usable) {
      const { binned, thresholds } = columns[feature]!;
      const sums = new Float64Array(bins * 2);
      for (let at = 0; at < seen.length; at++) {
        const example = seen[at]!;
        sums[binned[example]! * 2]! += slopes[example]!;
        sums[binned[example]! * 2 + 1]! += curves[example]!;
      }
      for (let bin = 0, leftSlope = 0, leftCurve = 0; bin < thresholds.length; bin++) {
        leftSlope += sums[bin * 2]!;
        leftCurve += sums[bin * 2 + 1]!;
        const split = worth(leftSlope, leftCurve) + worth(slope - leftSlope, curve - leftCurve);
        if (split > bestWorth) [best, bestWorth] = [[feature, bin], split];
      }
    }
    return best;
  }

  function grow(seen: Int32Array, all: Int32Array, usable: number[], depth: number): number[] {
    const [slope, curve] = [slopes, curves].map((of) => seen.reduce((sum, at) => sum + of[at]!, 0)) as [number, number];
    const split = depth > 0 ? bestSplit(seen, usable, slope, curve) : undefined;
    if (!split) {
      const value = Number(((-growth.rate * slope) / (curve + growth.damping)).toFixed(3));
      for (const at of all) scores[at]! += value;
      return [-1, value];
    }
    const [feature, bin] = split;
    const { binned, thresholds } = columns[feature]!;
    const [seenLeft, allLeft] = [partition(seen, binned, bin), partition(all, binned, bin)];
    const left = grow(seen.subarray(0, seenLeft), all.subarray(0, allLeft), usable, depth - 1);
    const right = grow(seen.subarray(seenLeft), all.subarray(allLeft), usable, depth - 1);
    return [feature, thresholds[bin]!, left.length, ...left, ...right];
  }

  const trees = Array.from({ length: growth.trees }, () => {
    for (const [at, { label, weight }] of examples.entries()) {
      const chance = 1 / (1 + Math.exp(-scores[at]!));
      slopes[at] = ((chance - label) * weight) / meanWeight;
      curves[at] = (chance * (1 - chance) * weight) / meanWeight;
    }
    const usable = [...columns.keys()].filter(() => random() < growth.featureShare);
    const seen = everyone.filter(() => random() < growth.exampleShare);
    return grow(seen, everyone.slice(), usable, growth.depth);
  });
  return { features, trees };
}
