/** A chosen file, or a file inside an archive. */
export type ImportFile = {
  /** With the archives and folders around it, as in `export.zip/chats/conversations.json`. */
  path: string;
  size: number;
  modified: number;
  /** Starts from the first byte each time. */
  open(): ReadableStream<Uint8Array<ArrayBuffer>>;
  /** Present if the bytes can be read in any order without unpacking. */
  blob?: Blob;
};

export function blobInput(path: string, blob: Blob, modified: number): ImportFile {
  return { path, size: blob.size, modified, open: () => blob.stream(), blob };
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Collects a stream into a blob, which the browser keeps on disk if it is large. */
export async function blobOf(stream: ReadableStream<Uint8Array>): Promise<Blob> {
  const { readable, writable } = new TransformStream();
  const blob = new Response(readable).blob();
  // A response reports any failure of its stream as a network error, while the pipe tells the cause.
  blob.catch(() => undefined);
  await stream.pipeTo(writable);
  return blob;
}

/** Calls `onBytes` with the length of each chunk that passes. If that throws, the stream fails. */
export function metered<Chunk extends Uint8Array>(
  stream: ReadableStream<Chunk>,
  onBytes: (count: number) => void,
): ReadableStream<Chunk> {
  return stream.pipeThrough(
    new TransformStream<Chunk, Chunk>({
      transform(chunk, controller) {
        onBytes(chunk.length);
        controller.enqueue(chunk);
      },
    }),
  );
}
