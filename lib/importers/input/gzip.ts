import { createTarDecoder } from 'modern-tar';
import { checkEntryCount, type UnpackAllowance } from './allowance';
import { isMedia } from './file-names';
import { headOf } from './head';
import { baseName, blobInput, blobOf, type ImportFile, metered } from './input';

const isTar = (head: Uint8Array): boolean => String.fromCharCode(...head.subarray(257, 262)) === 'ustar';

/** The files of a `.tgz`, or the one file of a `.gz`. A tar has no directory, so all but its media is unpacked now. */
export async function gzipEntries(archive: ImportFile, allowance: UnpackAllowance): Promise<ImportFile[]> {
  const open = (): ReturnType<ImportFile['open']> => archive.open().pipeThrough(new DecompressionStream('gzip'));
  if (!isTar(await headOf(open()))) {
    const path = `${archive.path}/${baseName(archive.path).replace(/\.gz$/i, '')}`;
    return [blobInput(path, await blobOf(metered(open(), allowance)), archive.modified)];
  }
  const inputs: ImportFile[] = [];
  for await (const { header, body } of metered(open(), allowance).pipeThrough(createTarDecoder({ strict: true }))) {
    const isWanted = header.type === 'file' && !isMedia(header.name);
    const blob = isWanted ? await blobOf(body) : await body.cancel();
    if (header.type !== 'file') continue;
    const input = blobInput(`${archive.path}/${header.name}`, blob ?? new Blob(), Number(header.mtime));
    checkEntryCount(inputs.push(input));
  }
  return inputs;
}
