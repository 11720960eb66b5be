import { timeOf } from '../chat/fields';
import { allowanceFor, type UnpackAllowance } from '../input/allowance';
import {
  isAccountFile,
  isClutter,
  isExportData,
  isInGeminiFolder,
  isMedia,
  isPdf,
  isProse,
  isSideFile,
} from '../input/file-names';
import { blobInput, type ImportFile } from '../input/input';
import { type ImportItem, skipped } from '../item';
import { importLimits } from '../limits';
import { explainImportError, ImportProblem } from '../problem';
import { type Recognised, recogniseFile, wrongFile } from './recognise';

/** `path` includes the folders around the file, where a folder was chosen. */
export type ChosenFile = { path: string; file: File };

/** A file to read. `share` is its weight in the progress. `archive` is the outermost archive around it. */
type Job = { input: ImportFile; share: number; archive?: { path: string; depth: number; allowance: UnpackAllowance } };

/** Whether the user chose this very file, and so expects it to be read. A folder or an archive may hold anything. */
const isLoose = ({ input }: Job): boolean => !input.path.includes('/');
const isExtra = (path: string): boolean => isSideFile(path) || isMedia(path) || isAccountFile(path);

function jobsOf(inputs: ImportFile[], share: number, archive?: Job['archive']): Job[] {
  const kept = inputs.filter(({ path }) => !isClutter(path));
  const weightOf = ({ path, size }: ImportFile): number => (isExtra(path) ? 0 : size);
  const total = kept.reduce((sum, input) => sum + weightOf(input), 1);
  return kept.map((input) => ({
    input: { ...input, modified: timeOf(input.modified) ?? Date.now() },
    share: (share * weightOf(input)) / total,
    archive,
  }));
}

/**
 * Reads the chosen files, always in the same order. Exports come first, because files beside an export are its
 * attachments and are skipped.
 */
export class ImportReader {
  /** The share that has been read. */
  done = 0;
  readonly #jobs: Job[];
  /** Files that may be attachments. */
  readonly #later: Job[] = [];
  /** The archives and folders that hold an export. */
  readonly #exportFolders = new Set<string>();

  constructor(chosen: ChosenFile[]) {
    const inputs = chosen.map(({ path, file }) => blobInput(path, file, file.lastModified));
    this.#jobs = jobsOf(
      inputs.sort((a, b) => a.path.localeCompare(b.path, 'en')),
      1,
    );
  }

  async *items(): AsyncGenerator<ImportItem> {
    yield* this.#exportsAmong(this.#jobs);
    for (const job of this.#later) {
      const { path } = job.input;
      const unread = this.#reasonToLeave(job);
      if (!unread) yield* this.#read(job, true);
      else {
        this.done += job.share;
        yield skipped('leftOut', path, unread);
      }
    }
  }

  async *#exportsAmong(jobs: Job[]): AsyncGenerator<ImportItem> {
    for (const job of jobs) {
      const { path } = job.input;
      const canWait = isExtra(path) || (!isLoose(job) && (isProse(path) || isPdf(path)));
      if (canWait) this.#later.push(job);
      else yield* this.#read(job, false);
    }
  }

  #foundExport({ input, archive }: Job): void {
    this.#exportFolders.add(archive ? `${archive.path}/` : input.path.replace(/[^/]*$/, ''));
  }

  #reasonToLeave(job: Job): string | undefined {
    const { path } = job.input;
    if (isAccountFile(path)) return 'The file holds account details, and was not opened.';
    const isInExport = isLoose(job)
      ? isExtra(path) && this.#exportFolders.size > 0
      : [...path.matchAll(/\//g)].some(({ index }) => this.#exportFolders.has(path.slice(0, index + 1)));
    if (isInExport || isInGeminiFolder(path)) return 'The file is an attachment or a side file of an export.';
    return !isLoose(job) && isMedia(path) ? wrongFile : undefined;
  }

  async *#read(job: Job, isLastChance: boolean): AsyncGenerator<ImportItem> {
    const { input } = job;
    const end = this.done + job.share;
    if (isExportData(input.path)) this.#foundExport(job);
    try {
      const found = await recogniseFile(input, (count) => {
        this.done = Math.min(end, this.done + (job.share * count) / input.size);
      });
      if (found.as === 'archive') return yield* this.#unpack(job, found);
      if (found.as === 'chats') this.#foundExport(job);
      if ('items' in found) yield* found.items;
      else if (found.as === 'unknown' && isExportData(input.path)) yield skipped('failed', input.path, found.reason);
      else if (!isLastChance) return void this.#later.push(job);
      else
        yield found.as === 'document'
          ? await found.read()
          : skipped(isLoose(job) ? 'failed' : 'leftOut', input.path, found.reason);
    } catch (error) {
      yield skipped('failed', input.path, explainImportError(error));
    }
    this.done = end;
  }

  async *#unpack(
    { input, share, archive: outer }: Job,
    found: Recognised & { as: 'archive' },
  ): AsyncGenerator<ImportItem> {
    const { path, depth, allowance } = outer ?? { path: input.path, depth: 0, allowance: allowanceFor(input.size) };
    if (depth >= importLimits.archiveDepth)
      throw new ImportProblem(`Archives are nested more than ${importLimits.archiveDepth} deep here.`);
    const jobs = jobsOf(await found.entries(allowance), share, { path, depth: depth + 1, allowance });
    if (jobs.length === 0) throw new ImportProblem('The archive holds no files.');
    yield* this.#exportsAmong(jobs);
  }
}
