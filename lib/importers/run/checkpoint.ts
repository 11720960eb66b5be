import { browser } from 'wxt/browser';
import { shortDigest } from '../digest';
import type { Chosen } from './reading';
import type { ImportTally } from './tally';

/** How far the last unfinished import got. It is not sealed, so it holds no names: `files` is a digest. */
export type Checkpoint = { files: string; tally: ImportTally; done: number };

/** Another version may find other items in the same files, and so cannot skip by count. */
export function digestOfFiles(chosen: Chosen[], offTheRecordToo: boolean): Promise<string> {
  const files = chosen.map(({ path, file }) => `${path} ${file.size} ${file.lastModified}`).sort();
  return shortDigest(browser.runtime.getManifest().version, offTheRecordToo, files);
}

export async function readCheckpoint(): Promise<Checkpoint | undefined> {
  return (await browser.storage.local.get<{ unfinishedImport?: Checkpoint }>('unfinishedImport')).unfinishedImport;
}

export function saveCheckpoint({ files, tally, done }: Checkpoint): Promise<void> {
  const reasons = tally.reasons.map((reason) => ({ ...reason, examples: [] }));
  return browser.storage.local.set({ unfinishedImport: { files, tally: { ...tally, reasons }, done } });
}

export function clearCheckpoint(): Promise<void> {
  return browser.storage.local.remove('unfinishedImport');
}
