import { type ImportFile, metered } from './input';

/** A file that is being read as text. */
export type TextFile = {
  path: string;
  size: number;
  modified: number;
  head: string;
  /** From the start, with `\n` for every line end. A `preview` does not count as progress. */
  read(pass?: 'preview'): AsyncIterable<string>;
};

export function encodingOf(head: Uint8Array): string {
  const [first, second] = head;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  const asUtf8 = new TextDecoder().decode(head, { stream: true });
  return asUtf8.includes('\ufffd') && !/[\u0080-\ufffc]/.test(asUtf8) ? 'windows-1252' : 'utf-8';
}

async function* withPlainLineEnds(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let followsReturn = false;
  for await (const chunk of chunks) {
    const rest: string = followsReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk;
    followsReturn = chunk.endsWith('\r');
    yield rest.replace(/\r\n?/g, '\n');
  }
}

export function textFileOf(input: ImportFile, head: Uint8Array, onBytes: (count: number) => void): TextFile {
  const { path, size, modified } = input;
  const encoding = encodingOf(head);
  return {
    path,
    size,
    modified,
    head: new TextDecoder(encoding).decode(head),
    read(pass) {
      const bytes = pass === 'preview' ? input.open() : metered(input.open(), onBytes);
      return withPlainLineEnds(bytes.pipeThrough(new TextDecoderStream(encoding)));
    },
  };
}

export async function wholeText(file: TextFile): Promise<string> {
  let text = '';
  for await (const chunk of file.read()) text += chunk;
  return text;
}
