import { folderNotAllowed } from '../../core/pairing';
import type { SyncStorage } from '../../memory/sync/files';

const reasons: Record<string, string> = {
  NotAllowedError: folderNotAllowed,
  SecurityError: folderNotAllowed,
  NotFoundError: 'The folder is gone. If it is on a drive, connect that; otherwise choose it again.',
  QuotaExceededError: 'The folder’s disk is full.',
};

function explain({ name, message }: Error): never {
  throw new Error(reasons[name] ?? `The folder could not be used. ${message}`);
}

/** The program that syncs the folder may remove or replace a file at any moment. */
function unlessGone(error: Error): undefined {
  if (error.name !== 'NotFoundError' && error.name !== 'NotReadableError') throw error;
}

/** The browser writes to a temporary file and renames it, so a write that is cut off leaves the old content. */
export function folderStorage(open: () => Promise<FileSystemDirectoryHandle>): SyncStorage {
  const within = async <Result>(work: (folder: FileSystemDirectoryHandle) => Promise<Result>): Promise<Result> =>
    work(await open()).catch(explain);
  return {
    list: (prefix) =>
      within(async (folder) => {
        const sizes = new Map<string, number>();
        for await (const handle of folder.values()) {
          if (handle.kind !== 'file' || !handle.name.startsWith(prefix)) continue;
          const file = await handle.getFile().catch(unlessGone);
          if (file) sizes.set(handle.name, file.size);
        }
        return sizes;
      }),
    read: (name) =>
      within((folder) =>
        folder
          .getFileHandle(name)
          .then(async (handle) => new Uint8Array(await (await handle.getFile()).arrayBuffer()))
          .catch(unlessGone),
      ),
    write: (name, bytes) =>
      within(async (folder) => {
        const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
        await stream.write(bytes);
        await stream.close();
      }),
    remove: (name) => within((folder) => folder.removeEntry(name).catch(unlessGone)),
  };
}
