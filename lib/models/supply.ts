import { toHex } from '../core/bytes/bytes';
import { type Model, type ModelFile, modelFilesOf, modelNameOf } from '../core/model-catalogue';
import { download } from '../platform/network';

/** Where a model's files come from. What it yields is not verified yet. */
type ModelFileSource = (file: ModelFile) => AsyncIterable<Uint8Array>;

export function fromHub({ repository, revision }: Model, signal: AbortSignal): ModelFileSource {
  return (file) => download(`${repository}/resolve/${revision}/${file.path}`, signal);
}

/** Files are known by name, at any depth. A copy of the repository has two called config.json, so size decides. */
export function fromFolder(model: Model, picked: File[]): ModelFileSource {
  const missing = modelFilesOf(model)
    .map(modelNameOf)
    .filter((name) => !picked.some((file) => file.name === name));
  if (missing.length > 0) throw new Error(`The folder lacks ${new Intl.ListFormat('en').format(missing)}.`);
  return async function* (file) {
    const copy = picked.find(({ name, size }) => name === modelNameOf(file) && size === file.bytes);
    if (!copy) throw new Error(`The folder’s ${modelNameOf(file)} is cut short, or belongs to another model.`);
    try {
      yield* copy.stream();
    } catch {
      throw new Error(`The folder’s ${modelNameOf(file)} could not be read.`);
    }
  };
}

/** The whole of `file`, once its size and SHA-256 are those in the catalogue. */
export async function readVerified(
  file: ModelFile,
  supply: ModelFileSource,
  onBytes: (count: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(file.bytes);
  let filled = 0;
  for await (const chunk of supply(file)) {
    if (filled + chunk.length > file.bytes) throw new Error(`${modelNameOf(file)} is the wrong file: it is too large.`);
    bytes.set(chunk, filled);
    filled += chunk.length;
    onBytes(chunk.length);
  }
  if (filled < file.bytes) throw new Error(`${modelNameOf(file)} is cut short, or is the wrong file.`);
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  if (toHex(digest) !== file.sha256) {
    throw new Error(`${modelNameOf(file)} is corrupt: its SHA-256 checksum is wrong.`);
  }
  return bytes;
}
