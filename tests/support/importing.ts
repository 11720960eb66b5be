import { batchesOf } from '../../lib/importers/run/batches';
import { bytesOf, march } from '../fixtures/exports';

export function chosenOf(files) {
  return Object.entries(files).map(([path, content]) => ({
    path,
    file: new File([bytesOf(content)], path, { lastModified: march }),
  }));
}

/** What the import's worker makes of some files. */
export async function read(files) {
  const items = [];
  for await (const batch of batchesOf(chosenOf(files), 0)) items.push(...batch.items);
  return {
    items,
    captures: items.flatMap((item) => item.captures ?? []),
    documents: items.filter(({ type }) => type === 'document'),
    proposedNotes: items.filter(({ type }) => type === 'proposedNote'),
    failures: items.filter(({ as }) => as === 'failed').map(({ reason }) => reason),
    empty: items.filter(({ as }) => as === 'empty'),
    leftOut: items.filter(({ as }) => as === 'leftOut').map(({ name }) => name),
  };
}

/** The one conversation in a file whose name tells nothing. */
export async function onlyChat(content) {
  const { captures, failures } = await read({ 'data.bin': content });
  if (captures.length !== 1 || failures.length > 0) throw new Error(`${captures.length} chats. ${failures}`);
  return captures[0];
}

export const said = ({ turns }) => turns.map(({ author, text }) => `${author}: ${text}`);
