/** Takeout's HTML has a long style sheet before its first record. */
const headSize = 512 * 1024;

/** The first bytes of a stream, which is then given up. */
export async function headOf(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Uint8Array> {
  const head = new Uint8Array(headSize);
  let size = 0;
  for await (const chunk of stream) {
    const part = chunk.subarray(0, headSize - size);
    head.set(part, size);
    size += part.length;
    if (size === headSize) break;
  }
  return head.subarray(0, size);
}
