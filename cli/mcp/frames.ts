/** A browser ends a host that sends it a larger message. */
export const largestRequest = 1024 * 1024;
export const largestReply = 64 * 1024 * 1024;

/** JSON after its length in four bytes, as native messaging has it. The socket speaks the same. */
export function frameOf(message: unknown): Buffer {
  const body = Buffer.from(JSON.stringify(message));
  const head = Buffer.alloc(4);
  head.writeUInt32LE(body.length);
  return Buffer.concat([head, body]);
}

/** The messages of a stream, however it is cut. Fails as soon as one announces more than `largest` bytes. */
export async function* messagesIn(stream: AsyncIterable<Buffer>, largest: number): AsyncGenerator<unknown> {
  let held: Buffer = Buffer.alloc(0);
  for await (const chunk of stream) {
    held = Buffer.concat([held, chunk]);
    while (held.length >= 4) {
      const end = 4 + held.readUInt32LE();
      if (end - 4 > largest) throw new Error(`The message is larger than ${largest.toLocaleString('en')} bytes.`);
      if (held.length < end) break;
      yield JSON.parse(held.toString('utf8', 4, end));
      held = held.subarray(end);
    }
  }
}
