import { createWriteStream, openAsBlob } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Writable } from 'node:stream';
import { BlobReader, ZipReader } from '@zip.js/zip.js';
import { buildDir } from '../../cli/system/folders';
import { zipForStore } from '../../scripts/assets/store-zip';
import { expect, test } from '.';

/** The folder into which the Chromium package has been unpacked. */
export async function unpackedStorePackage(): Promise<string> {
  const [zipFile, folder] = [test.info().outputPath('chrome.zip'), test.info().outputPath('unpacked')];
  await zipForStore(buildDir, zipFile);
  const entries = await new ZipReader(new BlobReader(await openAsBlob(zipFile)), { useWebWorkers: false }).getEntries();
  expect(entries.map(({ filename }) => filename)).toEqual(
    expect.arrayContaining(['icon/128.png', 'licences.txt', 'privacy-policy.txt']),
  );
  for (const entry of entries) {
    await mkdir(dirname(join(folder, entry.filename)), { recursive: true });
    await entry.getData(Writable.toWeb(createWriteStream(join(folder, entry.filename))));
  }
  return folder;
}
