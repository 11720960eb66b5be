import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { paragraphs } from '../corpus/prose';

export type ExportFile = { path: string; conversations: number; textMb: number };

/** A word that only this conversation holds. */
export const markerOf = (conversation: number): string => `marker${conversation}x`;

/** A ChatGPT export as one JSON array. Each answer follows a web search, which is most of the file and is not kept. */
export async function writeExport(path: string, megabytes: number): Promise<ExportFile> {
  const prose = await paragraphs(500);
  const file = { path, conversations: 0, textMb: 0 };
  let seed = 1;
  const random = (below: number): number => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  // Few paragraphs would make for a small vocabulary, and so for an index that is too cheap to build.
  const rareWord = (): string =>
    random(2 ** (4 + random(16)))
      .toString(26)
      .replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)));
  const paragraph = (): string => `${prose[random(prose.length)]} ${Array.from({ length: 5 }, rareWord).join(' ')}.`;
  const text = (count: number): string => Array.from({ length: count }, paragraph).join('\n\n');

  function conversation(number: number): object {
    const began = 1_672_531_200 + number * 3_600;
    const mapping: Record<string, object> = { root: { id: 'root', parent: null, message: null } };
    let parent = 'root';
    const add = (role: string, said: string): void => {
      const position = Object.keys(mapping).length;
      const id = `${number}-${position}`;
      const content = { content_type: 'text', parts: [said] };
      const message = { id, author: { role }, create_time: began + position, content, recipient: 'all', metadata: {} };
      mapping[id] = { id, parent, message };
      parent = id;
      if (role !== 'tool') file.textMb += said.length / 1e6;
    };
    for (let rounds = 1 + random(12), round = 0; round < rounds; round++) {
      add('user', round === 0 ? `${markerOf(number)} ${text(1)}` : text(1));
      add('tool', text(12));
      add('assistant', text(2 + random(8)));
    }
    return { id: `sample-${number}`, title: `Sample ${number}`, create_time: began, mapping, current_node: parent };
  }

  await pipeline(function* json() {
    for (let size = 0; size < megabytes * 1e6; file.conversations++) {
      const record = `${size === 0 ? '[' : ','}${JSON.stringify(conversation(file.conversations))}`;
      size += Buffer.byteLength(record);
      yield record;
    }
    yield ']';
  }, createWriteStream(path));
  return file;
}
