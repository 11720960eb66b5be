import { BlobReader, configure, type FileEntry, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { ImportProblem } from '../problem';
import { checkEntryCount, type UnpackAllowance } from './allowance';
import { blobOf, type ImportFile, metered } from './input';

// This already runs in a worker. Small chunks bound what one of them can inflate to.
configure({ useWebWorkers: false, chunkSize: 128 * 1024 });

const encrypted = 'The zip is encrypted. Unpack it with its password, and choose the files inside.';
const damaged = 'The zip is damaged or cut off. Download it again.';

function inflate(entry: FileEntry): ReturnType<ImportFile['open']> {
  let control: TransformStreamDefaultController;
  const { readable, writable } = new TransformStream({
    start(controller) {
      control = controller;
    },
  });
  entry.getData(writable, { checkCrc32: true, preventClose: true }).then(
    () => writable.close().catch(() => undefined),
    () => control.error(new ImportProblem(damaged)),
  );
  let left = entry.uncompressedSize;
  return metered(readable, (count) => {
    left -= count;
    if (left < 0) throw new ImportProblem(damaged);
  });
}

function inputOf(archive: ImportFile, entry: FileEntry, allowance: UnpackAllowance): ImportFile {
  let isAllowed = false;
  return {
    path: `${archive.path}/${entry.filename.replaceAll('\\', '/')}`,
    size: entry.uncompressedSize,
    modified: entry.lastModDate.getTime(),
    open() {
      if (!isAllowed) allowance(entry.uncompressedSize);
      isAllowed = true;
      return inflate(entry);
    },
  };
}

/** Reads the zip's directory only. An entry is inflated when it is opened, and never past its declared size. */
export async function zipEntries(archive: ImportFile, allowance: UnpackAllowance): Promise<ImportFile[]> {
  const blob = archive.blob ?? (await blobOf(archive.open()));
  // Names are only shown, never written to, so none is unsafe.
  const reader = new ZipReader(new BlobReader(blob), { filenameValidation: 'tolerant' });
  const inputs: ImportFile[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory) continue;
      if (entry.encrypted) throw new ImportProblem(encrypted);
      checkEntryCount(inputs.push(inputOf(archive, entry, allowance)));
    }
  } catch (error) {
    throw error instanceof ImportProblem ? error : new ImportProblem(damaged);
  }
  return inputs;
}
