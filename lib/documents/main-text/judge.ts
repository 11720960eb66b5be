import { type Forest, forestChance } from '../../learning/forest';
import { type Network, networkChance } from '../../learning/network';
import { nameFeatures } from './names';
import type { PageShape } from './page-shape';
import { placeFeatures } from './place';
import { secondPassFeatures } from './second-pass';
import { surroundingFeatures } from './surroundings';
import { wordingFeatures } from './wording';

/** A forest and a network, whose probabilities are averaged. They err in different places, so the mean beats both. */
export type BlockClassifier = { forest: Forest; network: Network };

/**
 * Each block is classified twice: `alone`, and then `inCompany`, with the first results of the other blocks as
 * features.
 */
export type BlockClassifiers = { alone: BlockClassifier; inCompany: BlockClassifier };

/** Brings counts and shares to one scale, for the network. */
export function squash(row: ArrayLike<number>): Float32Array {
  const squashed = new Float32Array(row.length);
  for (let at = 0; at < row.length; at++)
    if (row[at]) squashed[at] = Math.sign(row[at]!) * Math.log1p(Math.abs(row[at]!) * 3);
  return squashed;
}

function chanceOf({ forest, network }: BlockClassifier, row: number[]): number {
  return (forestChance(forest, row) + networkChance(network, squash(row))) / 2;
}

export function firstRows(shape: PageShape): number[][] {
  const parts = [wordingFeatures, nameFeatures, placeFeatures, surroundingFeatures].map((features) => features(shape));
  return shape.blocks.map((_, at) => ([] as number[]).concat(...parts.map((rows) => rows[at]!)));
}

export function secondRows(shape: PageShape, rows: number[][], alone: BlockClassifier): number[][] {
  const chances = rows.map((row) => chanceOf(alone, row));
  return secondPassFeatures(shape, chances).map((company, at) => company.concat(rows[at]!));
}

/** For each block, the chance that it is part of the main text. */
export function mainTextChancesOf(shape: PageShape, { alone, inCompany }: BlockClassifiers): number[] {
  return secondRows(shape, firstRows(shape), alone).map((row) => chanceOf(inCompany, row));
}
