// AssemblyScript, compiled by scripts/assets/kernel.ts. Addresses and strides are in bytes; layout.ts lays out the memory.
// A matrix has a row for each token. Row counts are multiples of 4, and widths of 16.

function sumOf(lanes: v128): f32 {
  const pairs = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

function largestOf(lanes: v128): f32 {
  const pairs = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return max(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1));
}

/** Adding this to a small float rounds it, and leaves the integer in the low bits. */
const rounder: f32 = 12582912;

/** Two to a power, as a whole power in the exponent's bits times a polynomial of the rest. */
function exp2(power: v128): v128 {
  const bounded = f32x4.pmin(f32x4.pmax(power, f32x4.splat(-60)), f32x4.splat(60));
  const whole = f32x4.add(bounded, f32x4.splat(rounder));
  const rest = f32x4.sub(bounded, f32x4.sub(whole, f32x4.splat(rounder)));
  let series = f32x4.relaxed_madd(rest, f32x4.splat(0.009618), f32x4.splat(0.055875));
  series = f32x4.relaxed_madd(series, rest, f32x4.splat(0.240229));
  series = f32x4.relaxed_madd(series, rest, f32x4.splat(0.693124));
  series = f32x4.relaxed_madd(series, rest, f32x4.splat(1));
  return i32x4.add(series, i32x4.shl(whole, 23));
}

const log2e: f32 = <f32>Math.LOG2E;

/**
 * Each row becomes numbers from 0 to 127, the range in which the relaxed dot product is exact on every processor.
 * `ranges` gets its step, and the number that stands for zero.
 */
export function quantise(matrix: usize, rows: i32, width: i32, out: usize, ranges: usize): void {
  for (let row = 0; row < rows; row++) {
    const first = matrix + row * width * 4;
    let lows = f32x4.splat(0);
    let highs = f32x4.splat(1e-9);
    for (let at = 0; at < width * 4; at += 16) {
      lows = f32x4.pmin(lows, v128.load(first + at));
      highs = f32x4.pmax(highs, v128.load(first + at));
    }
    const below = largestOf(f32x4.neg(lows));
    const step = (largestOf(highs) + below) / 127;
    const zero = nearest(below / step);
    store<f32>(ranges + row * 8, step);
    store<f32>(ranges + row * 8, zero, 4);
    const factors = f32x4.splat(1 / step);
    const offsets = f32x4.splat(zero + rounder);
    const rounders = f32x4.splat(rounder);
    for (let at = 0; at < width; at += 8) {
      const low = i32x4.sub(f32x4.relaxed_madd(v128.load(first + at * 4), factors, offsets), rounders);
      const high = i32x4.sub(f32x4.relaxed_madd(v128.load(first + at * 4, 16), factors, offsets), rounders);
      const words = i16x8.narrow_i32x4_s(low, high);
      v128.store64_lane(out + row * width + at, i8x16.max_s(i8x16.narrow_i16x8_s(words, words), i8x16.splat(0)), 0);
    }
  }
}

function storeFour(sums: v128, range: usize, columns: usize, out: usize): void {
  const centred = f32x4.relaxed_nmadd(v128.load32_splat(range, 4), v128.load(columns, 32), f32x4.convert_i32x4_s(sums));
  const scales = f32x4.mul(v128.load32_splat(range), v128.load(columns));
  v128.store(out, f32x4.relaxed_madd(centred, scales, v128.load(columns, 64)));
}

function storeEight(low: v128, high: v128, range: usize, panel: usize, out: usize): void {
  inline.always(storeFour(low, range, panel, out));
  inline.always(storeFour(high, range, panel + 16, out + 16));
}

/** Four rows by eight columns, which is as many sums as fit in the registers of x86. */
function denseTile(input: usize, ranges: usize, depth: i32, panel: usize, out: usize, stride: i32): void {
  let a0 = i32x4.splat(0);
  let a1 = a0;
  let b0 = a0;
  let b1 = a0;
  let c0 = a0;
  let c1 = a0;
  let d0 = a0;
  let d1 = a0;
  for (let at = input, end = input + depth, weights = panel; at < end; at += 4, weights += 32) {
    const low = v128.load(weights, 96);
    const high = v128.load(weights, 112);
    const a = v128.load32_splat(at);
    a0 = i32x4.relaxed_dot_i8x16_i7x16_add_s(low, a, a0);
    a1 = i32x4.relaxed_dot_i8x16_i7x16_add_s(high, a, a1);
    const b = v128.load32_splat(at + depth);
    b0 = i32x4.relaxed_dot_i8x16_i7x16_add_s(low, b, b0);
    b1 = i32x4.relaxed_dot_i8x16_i7x16_add_s(high, b, b1);
    const c = v128.load32_splat(at + depth * 2);
    c0 = i32x4.relaxed_dot_i8x16_i7x16_add_s(low, c, c0);
    c1 = i32x4.relaxed_dot_i8x16_i7x16_add_s(high, c, c1);
    const d = v128.load32_splat(at + depth * 3);
    d0 = i32x4.relaxed_dot_i8x16_i7x16_add_s(low, d, d0);
    d1 = i32x4.relaxed_dot_i8x16_i7x16_add_s(high, d, d1);
  }
  inline.always(storeEight(a0, a1, ranges, panel, out));
  inline.always(storeEight(b0, b1, ranges + 8, panel, out + stride));
  inline.always(storeEight(c0, c1, ranges + 16, panel, out + stride * 2));
  inline.always(storeEight(d0, d1, ranges + 24, panel, out + stride * 3));
}

/** A quantised matrix of `depth` columns times packed weights, plus their biases. */
export function dense(input: usize, ranges: usize, rows: i32, depth: i32, panels: usize, width: i32, out: usize): void {
  for (let column = 0, panel = panels; column < width; column += 8, panel += 96 + depth * 8) {
    for (let row = 0; row < rows; row += 4)
      denseTile(input + row * depth, ranges + row * 8, depth, panel, out + (row * width + column) * 4, width * 4);
  }
}

/** Four rows of `left` times eight columns of `right`, in floats. */
function floatTile(
  left: usize,
  leftStride: i32,
  depth: i32,
  right: usize,
  rightStride: i32,
  out: usize,
  stride: i32,
): void {
  let a0 = f32x4.splat(0);
  let a1 = a0;
  let b0 = a0;
  let b1 = a0;
  let c0 = a0;
  let c1 = a0;
  let d0 = a0;
  let d1 = a0;
  for (let at = left, end = left + depth * 4, next = right; at < end; at += 4, next += rightStride) {
    const low = v128.load(next);
    const high = v128.load(next, 16);
    const a = v128.load32_splat(at);
    a0 = f32x4.relaxed_madd(low, a, a0);
    a1 = f32x4.relaxed_madd(high, a, a1);
    const b = v128.load32_splat(at + leftStride);
    b0 = f32x4.relaxed_madd(low, b, b0);
    b1 = f32x4.relaxed_madd(high, b, b1);
    const c = v128.load32_splat(at + leftStride * 2);
    c0 = f32x4.relaxed_madd(low, c, c0);
    c1 = f32x4.relaxed_madd(high, c, c1);
    const d = v128.load32_splat(at + leftStride * 3);
    d0 = f32x4.relaxed_madd(low, d, d0);
    d1 = f32x4.relaxed_madd(high, d, d1);
  }
  v128.store(out, a0);
  v128.store(out, a1, 16);
  v128.store(out + stride, b0);
  v128.store(out + stride, b1, 16);
  v128.store(out + stride * 2, c0);
  v128.store(out + stride * 2, c1, 16);
  v128.store(out + stride * 3, d0);
  v128.store(out + stride * 3, d1, 16);
}

/** Of `scale` times the first `count` scores, in place. There is room for four more. */
function softmax(scores: usize, count: i32, scale: f32): void {
  const end = scores + count * 4;
  v128.store(end, f32x4.splat(-1e30));
  let highs = v128.load(scores);
  for (let at = scores; at < end; at += 16) highs = f32x4.pmax(highs, v128.load(at));
  const top = f32x4.splat(largestOf(highs));
  const factors = f32x4.splat(scale * log2e);
  let sums = f32x4.splat(0);
  for (let at = scores; at < end; at += 16) {
    const raised = inline.always(exp2(f32x4.mul(f32x4.sub(v128.load(at), top), factors)));
    v128.store(at, raised);
    sums = f32x4.add(sums, raised);
  }
  const shares = f32x4.splat(1 / sumOf(sums));
  for (let at = scores; at < end; at += 16) v128.store(at, f32x4.mul(v128.load(at), shares));
}

/** Writes each row as a column of `out`. */
export function transpose(matrix: usize, rows: i32, width: i32, out: usize, stride: i32): void {
  for (let column = 0; column < width; column++) {
    for (let row = 0; row < rows; row++)
      store<f32>(out + column * stride + row * 4, load<f32>(matrix + (row * width + column) * 4));
  }
}

/** Self-attention of `rows` queries over all `tokens`. `keys` is transposed. It and the four rows of `scores` have `stride`. */
export function attend(
  queries: usize,
  rows: i32,
  width: i32,
  heads: i32,
  tokens: i32,
  keys: usize,
  values: usize,
  scores: usize,
  stride: i32,
  out: usize,
): void {
  const size = width / heads;
  const scale = sqrt(<f32>1 / <f32>size);
  for (let first = 0; first < width; first += size) {
    for (let row = 0; row < rows; row += 4) {
      const head = (row * width + first) * 4;
      for (let token = 0; token < tokens; token += 8)
        floatTile(
          queries + head,
          width * 4,
          size,
          keys + first * stride + token * 4,
          stride,
          scores + token * 4,
          stride,
        );
      for (let line = 0; line < 4; line++) softmax(scores + line * stride, tokens, scale);
      for (let at = 0; at < size * 4; at += 32)
        floatTile(scores, stride, tokens, values + first * 4 + at, width * 4, out + head + at, width * 4);
    }
  }
}

/** GELU in place, as x times the logistic function of an odd polynomial. It is within 0.0001 of the exact one. */
export function gelu(numbers: usize, count: i32): void {
  for (let at = numbers, end = numbers + count * 4; at < end; at += 16) {
    const x = v128.load(at);
    const square = f32x4.pmin(f32x4.mul(x, x), f32x4.splat(50));
    let slope = f32x4.relaxed_madd(square, f32x4.splat(0.000703034 * log2e), f32x4.splat(-0.0740113 * log2e));
    slope = f32x4.relaxed_madd(slope, square, f32x4.splat(-1.595016 * log2e));
    v128.store(at, f32x4.div(x, f32x4.add(inline.always(exp2(f32x4.mul(x, slope))), f32x4.splat(1))));
  }
}

/** Adds `change` to `states` and normalises each row. `norm` has the gains, then the biases. */
export function addAndNormalise(states: usize, change: usize, rows: i32, width: i32, norm: usize): void {
  const bytes = width * 4;
  for (let row = 0; row < rows; row++) {
    const first = states + row * bytes;
    let sums = f32x4.splat(0);
    let squares = sums;
    for (let at = 0; at < bytes; at += 16) {
      const value = f32x4.add(v128.load(first + at), v128.load(change + row * bytes + at));
      v128.store(first + at, value);
      sums = f32x4.add(sums, value);
      squares = f32x4.relaxed_madd(value, value, squares);
    }
    const mean = sumOf(sums) / <f32>width;
    const means = f32x4.splat(mean);
    const factors = f32x4.splat(1 / sqrt(max(sumOf(squares) / <f32>width - mean * mean, 1e-12)));
    for (let at = 0; at < bytes; at += 16) {
      const standard = f32x4.mul(f32x4.sub(v128.load(first + at), means), factors);
      v128.store(first + at, f32x4.relaxed_madd(standard, v128.load(norm + at), v128.load(norm + bytes + at)));
    }
  }
}
