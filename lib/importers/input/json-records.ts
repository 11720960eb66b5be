import { importLimits, inMegabytes } from '../limits';
import { ImportProblem } from '../problem';

/** One object of the file, or why it cannot be read. */
export type JsonRecord = { value: Record<string, unknown> } | { problem: string };

const [quote, backslash, openArray, closeArray, openObject, closeObject] = [...'"\\[]{}'].map((mark) =>
  mark.charCodeAt(0),
);
const wrapperKey = /"conversations"\s*:\s*$/;
const wrapperKeyRoom = 200;

function parsed(text: string | undefined): JsonRecord {
  if (text === undefined)
    return { problem: `The conversation takes more than ${inMegabytes(importLimits.recordLength)} in its file.` };
  try {
    return { value: JSON.parse(text) };
  } catch {
    return { problem: 'The conversation is not valid JSON.' };
  }
}

/**
 * Finds where each record starts and ends, and leaves the rest to `JSON.parse`. Unlike a streaming parser, it goes
 * on after a record with a syntax error.
 */
class RecordFinder {
  depth = 0;
  /** The depth at which an object is a record. */
  #recordDepth = 0;
  #inString = false;
  #escaped = false;
  #inRecord = false;
  /** What earlier chunks held of the record, unless that grew too long. */
  #held: string | undefined = '';

  *find(chunk: string): Generator<JsonRecord> {
    let start = 0;
    for (let at = this.#nextBracket(chunk, 0); at < chunk.length; at = this.#nextBracket(chunk, at + 1)) {
      const mark = chunk.charCodeAt(at);
      if (mark === openArray) {
        if (this.depth === 0) this.#recordDepth = 1;
        else if (this.depth === 1 && this.#recordDepth === 0 && this.#followsWrapperKey(chunk.slice(start, at))) {
          this.#recordDepth = 2;
          this.#inRecord = false;
        }
        this.depth++;
      } else if (mark === openObject) {
        if (this.depth === 0) this.#recordDepth = 0;
        if (this.depth++ !== this.#recordDepth) continue;
        this.#inRecord = true;
        this.#held = '';
        start = at;
      } else {
        if (--this.depth < 0) throw new ImportProblem('The JSON is damaged: it closes a bracket that it never opened.');
        if (this.depth < this.#recordDepth) this.#recordDepth = -1;
        if (this.depth !== this.#recordDepth || !this.#inRecord) continue;
        this.#inRecord = false;
        yield parsed(this.#joined(chunk.slice(start, at + 1)));
      }
    }
    if (this.#inRecord) this.#held = this.#joined(chunk.slice(start));
  }

  #joined(rest: string): string | undefined {
    if (this.#held === undefined || this.#held.length + rest.length > importLimits.recordLength) return undefined;
    return this.#held + rest;
  }

  #followsWrapperKey(rest: string): boolean {
    const before = rest.length < wrapperKeyRoom ? this.#held?.slice(-wrapperKeyRoom) : '';
    return wrapperKey.test(before + rest.slice(-wrapperKeyRoom));
  }

  #nextBracket(chunk: string, from: number): number {
    for (let at = this.#inString ? this.#afterString(chunk, from) : from; at < chunk.length; ) {
      const mark = chunk.charCodeAt(at);
      if (mark === openObject || mark === closeObject || mark === openArray || mark === closeArray) return at;
      at = mark === quote ? this.#afterString(chunk, at + 1) : at + 1;
    }
    return chunk.length;
  }

  /** `from` is within a string. Most of a file is strings, and `indexOf` crosses them fastest. */
  #afterString(chunk: string, from: number): number {
    const start = from + Number(this.#escaped);
    const isEscaped = (at: number): boolean => {
      let first = at;
      while (first > start && chunk.charCodeAt(first - 1) === backslash) first--;
      return (at - first) % 2 === 1;
    };
    let end = chunk.indexOf('"', start);
    while (end >= 0 && isEscaped(end)) end = chunk.indexOf('"', end + 1);
    this.#inString = end < 0;
    this.#escaped = end < 0 && (start > chunk.length || isEscaped(chunk.length));
    return end < 0 ? chunk.length : end + 1;
  }
}

/** The objects of a top-level array or of a top-level `conversations` array, or else each top-level object. */
export async function* jsonRecords(chunks: AsyncIterable<string>): AsyncGenerator<JsonRecord> {
  const finder = new RecordFinder();
  for await (const chunk of chunks) yield* finder.find(chunk);
  if (finder.depth > 0)
    throw new ImportProblem('The JSON is cut off before its end. Download the export again to get the rest.');
}
