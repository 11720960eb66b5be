const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const middle = 31;
const steps = Int8Array.from({ length: 128 }, (_, code) => digits.indexOf(String.fromCharCode(code)) - middle);

/** One character a number, in 63 steps from `-range` to `range`. */
export function packNumbers(values: ArrayLike<number>, range: number): string {
  const step = (value: number): number => Math.round(Math.max(-1, Math.min(1, value / range)) * middle) + middle;
  return Array.from(values, (value) => digits[step(value)]).join('');
}

export function unpackNumbers(text: string, range: number): Float32Array {
  const values = new Float32Array(text.length);
  for (let at = 0; at < text.length; at++) values[at] = (steps[text.charCodeAt(at)]! * range) / middle;
  return values;
}
