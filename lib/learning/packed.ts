const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const middle = 31;

/** One character a number, in 63 steps from `-range` to `range`. */
export function packNumbers(values: ArrayLike<number>, range: number): string {
  const step = (value: number): number => Math.round(Math.max(-1, Math.min(1, value / range)) * middle) + middle;
  return Array.from(values, (value) => digits[step(value)]).join('');
}

export function unpackNumbers(text: string, range: number): Float32Array {
  return Float32Array.from(text, (digit) => ((digits.indexOf(digit) - middle) * range) / middle);
}
