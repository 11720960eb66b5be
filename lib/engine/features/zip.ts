import { BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';

type TextFile = [path: string, text: string];

export async function zipOf(files: Iterable<TextFile> | AsyncIterable<TextFile>): Promise<Blob> {
  const zip = new ZipWriter(new BlobWriter('application/zip'), { useWebWorkers: false });
  for await (const [path, text] of files) await zip.add(path, new TextReader(text));
  return zip.close();
}
