import { browser } from 'wxt/browser';
import { browserSetting } from '../../platform/browser-setting';
import { shortDigest } from '../digest';
import type { ChosenFile } from './import-reader';
import type { ImportTally } from './tally';

/** How far the last unfinished import got. It is not sealed, so it holds no names: `files` is a digest. */
export type Checkpoint = { files: string; tally: ImportTally; done: number };

const unfinishedImport = browserSetting<Checkpoint | undefined>('local', 'unfinishedImport', undefined);

/**
 * Identifies an import for resuming. It includes the extension's version, since another version may count the items
 * differently.
 */
export function digestOfFiles(chosen: ChosenFile[], offTheRecordToo: boolean): Promise<string> {
  const files = chosen.map(({ path, file }) => `${path} ${file.size} ${file.lastModified}`).sort();
  return shortDigest(browser.runtime.getManifest().version, offTheRecordToo, files);
}

export const readCheckpoint = unfinishedImport.read;
export const clearCheckpoint = unfinishedImport.remove;

export function saveCheckpoint({ files, tally, done }: Checkpoint): Promise<void> {
  const reasons = tally.reasons.map((reason) => ({ ...reason, examples: [] }));
  return unfinishedImport.write({ files, tally: { ...tally, reasons }, done });
}
