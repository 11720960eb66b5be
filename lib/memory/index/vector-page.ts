export const pageSize = 1024;

/** A unit vector as `values` × `scale`. */
export type Quantised = { values: Int8Array; scale: number };

/** The vectors of up to `pageSize` consecutive passages of a segment. A scale of zero marks a passage that has none. */
export type VectorPage = {
  model: string;
  values: Int8Array;
  scales: Float32Array;
  /** A vector is close to `mean` + its spread × its signs, which is all that the first pass of a scan reads. */
  mean: Float32Array;
  spreads: Float32Array;
  /** In blocks of 16 vectors, byte by byte: see kernel.as.ts. */
  signs: Uint8Array;
};

export function quantise(vector: Float32Array): Quantised {
  let largest = 1e-9;
  for (let at = 0; at < vector.length; at++) largest = Math.max(largest, Math.abs(vector[at]!));
  const values = new Int8Array(vector.length);
  for (let at = 0; at < vector.length; at++) values[at] = Math.round((vector[at]! / largest) * 127);
  return { values, scale: largest / 127 };
}

export function vectorAt(page: VectorPage | undefined, index: number): Quantised | undefined {
  const scale = page?.scales[index];
  if (!scale) return undefined;
  const dimensions = page.mean.length;
  return { values: page.values.subarray(index * dimensions, (index + 1) * dimensions), scale };
}

/** Undefined when none of the passages has a vector. */
export function buildPage(model: string, vectors: (Quantised | undefined)[]): VectorPage | undefined {
  const present = vectors.filter((vector) => vector !== undefined);
  const dimensions = present[0]?.values.length;
  if (!dimensions) return undefined;
  const mean = new Float32Array(dimensions);
  for (const { values, scale } of present) {
    const share = scale / present.length;
    for (let at = 0; at < dimensions; at++) mean[at]! += values[at]! * share;
  }
  const page: VectorPage = {
    model,
    values: new Int8Array(vectors.length * dimensions),
    scales: new Float32Array(vectors.length),
    mean,
    spreads: new Float32Array(vectors.length),
    signs: new Uint8Array(Math.ceil(vectors.length / 16) * 2 * dimensions),
  };
  vectors.forEach((vector, index) => {
    if (vector) addVector(page, index, vector);
  });
  return page;
}

function addVector(page: VectorPage, index: number, { values, scale }: Quantised): void {
  const { mean, signs } = page;
  const firstByte = (index >> 4) * 2 * mean.length + (index & 15);
  let squares = 0;
  let magnitudes = 1e-9;
  for (let at = 0; at < mean.length; at += 8) {
    let byte = 0;
    for (let bit = 0; bit < 8; bit++) {
      const residual = values[at + bit]! * scale - mean[at + bit]!;
      byte |= Number(residual > 0) << bit;
      squares += residual * residual;
      magnitudes += Math.abs(residual);
    }
    signs[firstByte + at * 2] = byte;
  }
  page.values.set(values, index * mean.length);
  page.scales[index] = scale;
  // This ratio makes the estimate exact for a query along the residual, which is where near neighbours lie.
  page.spreads[index] = squares / magnitudes;
}

export function cosine(a: Quantised, b: Quantised): number {
  let sum = 0;
  for (let at = 0; at < a.values.length; at++) sum += a.values[at]! * b.values[at]!;
  return sum * a.scale * b.scale;
}
