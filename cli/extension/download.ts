import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause ? causeOf(error.cause) : error.message || String((error as NodeJS.ErrnoException).code);
}

/** The server has no such file. */
export class NotFound extends Error {}

/** Writes what `url` serves to `path`. Fails, naming the cause, unless exactly `bytes` arrive without a stall. */
export async function download(url: string, path: string, bytes: number, stallMs: number): Promise<void> {
  const stall = new AbortController();
  const watchdog = setTimeout(() => stall.abort(), stallMs);
  let received = 0;
  let status = 0;
  async function* counted(body: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    try {
      for await (const chunk of body) {
        watchdog.refresh();
        received += chunk.length;
        if (received > bytes) break;
        yield chunk;
      }
    } catch (error) {
      throw new Error(`it was cut off after ${received} of ${bytes} bytes (${causeOf(error)})`);
    }
  }
  try {
    const response = await fetch(url, { signal: stall.signal });
    status = response.status;
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    await pipeline(counted(response.body), createWriteStream(path));
    if (received > bytes) throw new Error(`the server sent more than the expected ${bytes} bytes`);
    if (received < bytes) throw new Error(`it was cut off after ${received} of ${bytes} bytes`);
  } catch (error) {
    const cause = stall.signal.aborted ? `it stalled for ${stallMs / 1000} s` : causeOf(error);
    throw new (status === 404 ? NotFound : Error)(`Could not download ${url}: ${cause}.`);
  } finally {
    clearTimeout(watchdog);
    stall.abort();
  }
}
