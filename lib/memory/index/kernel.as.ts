// AssemblyScript, compiled by scripts/assets/kernel.ts. Arguments are byte offsets; kernel.ts lays out the memory.

function lookUp(codes: v128, table: usize): v128 {
  const nibble = i8x16.splat(15);
  return i8x16.add(
    i8x16.swizzle(v128.load(table), v128.and(codes, nibble)),
    i8x16.swizzle(v128.load(table, 16), v128.and(i16x8.shr_u(codes, 4), nibble)),
  );
}

function finish(sums: v128, at: usize, step: v128, floor: v128, base: v128, spreads: usize, out: usize): void {
  const signed = f32x4.add(f32x4.mul(f32x4.convert_i32x4_s(sums), step), floor);
  v128.store(out + at, f32x4.add(f32x4.mul(signed, v128.load(spreads + at)), base));
}

/**
 * Estimates the query's dot product with `blocks` × 16 vectors from their sign bits. A block holds one byte of each of
 * its 16 vectors at a time, so one swizzle looks up four dimensions of all 16 in the query's table for that nibble.
 */
export function estimate(
  signs: usize,
  blocks: i32,
  bytesPerVector: i32,
  tables: usize,
  step: f32,
  floor: f32,
  base: f32,
  spreads: usize,
  out: usize,
): void {
  const steps = f32x4.splat(step);
  const floors = f32x4.splat(floor);
  const bases = f32x4.splat(base);
  let next = signs;
  for (let block = 0; block < blocks; block++) {
    let low = i16x8.splat(0);
    let high = i16x8.splat(0);
    for (let table = tables, end = tables + bytesPerVector * 32; table < end; table += 64) {
      // Table entries are at most 63, so four fit in a byte.
      const sum = i8x16.add(
        inline.always(lookUp(v128.load(next), table)),
        inline.always(lookUp(v128.load(next, 16), table + 32)),
      );
      low = i16x8.add(low, i16x8.extend_low_i8x16_u(sum));
      high = i16x8.add(high, i16x8.extend_high_i8x16_u(sum));
      next += 32;
    }
    const at: usize = block * 64;
    finish(i32x4.extend_low_i16x8_u(low), at, steps, floors, bases, spreads, out);
    finish(i32x4.extend_high_i16x8_u(low), at + 16, steps, floors, bases, spreads, out);
    finish(i32x4.extend_low_i16x8_u(high), at + 32, steps, floors, bases, spreads, out);
    finish(i32x4.extend_high_i16x8_u(high), at + 48, steps, floors, bases, spreads, out);
  }
}

/** Writes the indexes of the `count` scores that exceed `floor`, and returns how many. Most runs of four have none. */
export function above(scores: usize, count: i32, floor: f32, out: usize): i32 {
  const floors = f32x4.splat(floor);
  let found = 0;
  for (let at = 0; at < count; at += 4) {
    for (let lanes = i32x4.bitmask(f32x4.gt(v128.load(scores + at * 4), floors)); lanes !== 0; lanes &= lanes - 1) {
      if (at + ctz(lanes) < count) store<u16>(out + found++ * 2, at + ctz(lanes));
    }
  }
  return found;
}

/** The dot product of an int16 query and an int8 vector. */
export function dot(query: usize, vector: usize, dimensions: i32): i32 {
  let sums = i32x4.splat(0);
  for (let at = 0; at < dimensions; at += 8) {
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(v128.load(query + at * 2), v128.load8x8_s(vector + at)));
  }
  return (
    i32x4.extract_lane(sums, 0) +
    i32x4.extract_lane(sums, 1) +
    i32x4.extract_lane(sums, 2) +
    i32x4.extract_lane(sums, 3)
  );
}
