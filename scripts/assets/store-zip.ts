import { createWriteStream, openAsBlob } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { Writable } from 'node:stream';
import { BlobReader, TextReader, ZipWriter } from '@zip.js/zip.js';

type Manifest = { key?: string; permissions: string[]; optional_permissions: string[]; host_permissions: string[] };

/** The lower of the two stores' limits, Mozilla's. */
const largestZip = 200_000_000;

function checkJustified({ permissions, optional_permissions, host_permissions }: Manifest, policy: string): void {
  const named = policy.split('\n').flatMap((line) => /^- ([^:]+):/.exec(line)?.[1]?.split(/, | \(/) ?? []);
  const lacking = [...permissions, ...optional_permissions, ...host_permissions].filter(
    (each) => !named.includes(each),
  );
  if (lacking.length > 0) throw new Error(`public/privacy-policy.txt does not justify ${lacking.join(', ')}.`);
}

/** A store gives an extension its id, and refuses a manifest with a key of its own. */
export async function zipForStore(extensionDir: string, zipFile: string): Promise<void> {
  const read = (name: string): Promise<string> => readFile(join(extensionDir, name), 'utf8');
  const { key: _, ...manifest }: Manifest = JSON.parse(await read('manifest.json'));
  checkJustified(manifest, await read('privacy-policy.txt'));
  const files = (await readdir(extensionDir, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(extensionDir, join(parentPath, name)));
  const output = createWriteStream(zipFile);
  const zip = new ZipWriter(Writable.toWeb(output), { useWebWorkers: false, zip64: false });
  for (const file of files.sort())
    await zip.add(
      file.replaceAll(sep, '/'),
      file === 'manifest.json'
        ? new TextReader(JSON.stringify(manifest))
        : new BlobReader(await openAsBlob(join(extensionDir, file))),
      // Deflating weights takes long, and saves a tenth.
      file.endsWith('.onnx') ? { level: 0 } : {},
    );
  await zip.close();
  if (output.bytesWritten > largestZip) throw new Error(`${zipFile} is larger than a store accepts.`);
}
