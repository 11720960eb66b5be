// The files of a model that the user added lie in a folder of the origin's private file system.
import { type Model, type ModelFile, modelFilesOf, modelNameOf } from '../core/model-catalogue';

async function handleOf(model: Model, file: ModelFile, create: boolean): Promise<FileSystemFileHandle> {
  const root = await navigator.storage.getDirectory();
  return (await root.getDirectoryHandle(model.id, { create })).getFileHandle(modelNameOf(file), { create });
}

export async function writeAddedFile(model: Model, file: ModelFile, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  try {
    await new Blob([bytes]).stream().pipeTo(await (await handleOf(model, file, true)).createWritable());
  } catch (error) {
    throw (error as Error).name === 'QuotaExceededError' ? new Error('The disk is full.') : error;
  }
}

/** By their paths in the catalogue. */
export async function readAddedFiles(model: Model): Promise<Map<string, File>> {
  const files = new Map<string, File>();
  for (const file of modelFilesOf(model)) {
    const stored = await handleOf(model, file, false).then(
      (handle) => handle.getFile(),
      () => undefined,
    );
    if (stored?.size !== file.bytes) {
      throw new Error(
        `${modelNameOf(file)} is missing or damaged. Under Settings, go back to English and add it again.`,
      );
    }
    files.set(file.path, stored);
  }
  return files;
}

export async function removeAddedFiles(model: Model): Promise<void> {
  const root = await navigator.storage.getDirectory();
  await root.removeEntry(model.id, { recursive: true }).catch((error: Error) => {
    if (error.name !== 'NotFoundError') throw error;
  });
}
