import type { Bytes } from '../core/bytes/bytes';

const arrayTypes = { Uint8Array, Int8Array, Uint16Array, Uint32Array, Float32Array };
type Placeholder = { $array: keyof typeof arrayTypes; at: number; length: number };

const aligned = (length: number): number => Math.ceil(length / 4) * 4;

/** The length of a JSON text (4 bytes, little-endian), the text, then the bytes of the value's typed arrays. */
export function pack(value: object): Bytes {
  const arrays: { at: number; bytes: Uint8Array }[] = [];
  let size = 0;
  const json = JSON.stringify(value, (_, item) => {
    if (!ArrayBuffer.isView(item)) return item;
    const at = size;
    arrays.push({ at, bytes: new Uint8Array(item.buffer, item.byteOffset, item.byteLength) });
    size += aligned(item.byteLength);
    return { $array: item.constructor.name, at, length: (item as Uint8Array).length };
  });
  const text = new TextEncoder().encode(json);
  const arraysAt = aligned(4 + text.length);
  const packed = new Uint8Array(arraysAt + size);
  new DataView(packed.buffer).setUint32(0, text.length, true);
  packed.set(text, 4);
  for (const { at, bytes } of arrays) packed.set(bytes, arraysAt + at);
  return packed;
}

/** Typed arrays are restored at the value's top level only, in a copy that lets the JSON text be freed. */
export function unpack<Value>(packed: Bytes): Value {
  const textLength = new DataView(packed.buffer).getUint32(0, true);
  const value = JSON.parse(new TextDecoder().decode(packed.subarray(4, 4 + textLength)));
  const { buffer } = packed.slice(aligned(4 + textLength));
  for (const [name, item] of Object.entries<Placeholder | undefined>(value)) {
    if (!item?.$array) continue;
    value[name] = new arrayTypes[item.$array](buffer, item.at, item.length);
  }
  return value;
}
