import { type Forest, forestChance } from '../../learning/forest';
import { type Network, networkChance } from '../../learning/network';
import { companyFeatures } from './company';
import { nameFeatures } from './names';
import type { Shape } from './page-shape';
import { placeFeatures } from './place';
import { surroundingFeatures } from './surroundings';
import { wordingFeatures } from './wording';

/** Trees and a network err in different places, so their mean beats both. */
export type Judge = { forest: Forest; network: Network };

/** Each block is judged twice: by itself, and then among the first judgements of the others. */
export type Judges = { alone: Judge; inCompany: Judge };

/** Brings counts and shares to one scale, for the network. */
export function squash(row: ArrayLike<number>): Float32Array {
  const squashed = new Float32Array(row.length);
  for (let at = 0; at < row.length; at++)
    if (row[at]) squashed[at] = Math.sign(row[at]!) * Math.log1p(Math.abs(row[at]!) * 3);
  return squashed;
}

function chanceOf({ forest, network }: Judge, row: number[]): number {
  return (forestChance(forest, row) + networkChance(network, squash(row))) / 2;
}

export function firstRows(shape: Shape): number[][] {
  const parts = [wordingFeatures, nameFeatures, placeFeatures, surroundingFeatures].map((features) => features(shape));
  return shape.blocks.map((_, at) => ([] as number[]).concat(...parts.map((rows) => rows[at]!)));
}

export function secondRows(shape: Shape, rows: number[][], alone: Judge): number[][] {
  const chances = rows.map((row) => chanceOf(alone, row));
  return companyFeatures(shape, chances).map((company, at) => company.concat(rows[at]!));
}

/** For each block, the chance that it is part of the main text. */
export function chancesOf(shape: Shape, { alone, inCompany }: Judges): number[] {
  return secondRows(shape, firstRows(shape), alone).map((row) => chanceOf(inCompany, row));
}
