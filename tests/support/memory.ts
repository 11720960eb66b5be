import { createHash } from 'node:crypto';
import { termsOf } from '../../lib/core/text/terms';
import { recall } from '../../lib/memory/recall/recall';
import { newProfile, openMemory } from '../../scripts/node/memory';

export const day = 86_400_000;
export const today = Date.UTC(2026, 5, 17, 12);

export function unit(vector) {
  const length = Math.hypot(...vector) || 1;
  return Float32Array.from(vector, (value) => value / length);
}

/** Texts that share words get similar vectors: enough for tests of bookkeeping, which need thousands of them. */
export function wordVector(text) {
  const sum = new Float32Array(64).fill(0.01);
  for (const term of termsOf(text)) {
    createHash('sha512')
      .update(term)
      .digest()
      .forEach((byte, at) => {
        sum[at] += byte - 127.5;
      });
  }
  return unit(sum);
}

export function wordModels(embedder = 'words') {
  const embedded = [];
  return {
    embedder,
    embedded,
    multilingual: false,
    rerank: async () => 0,
    embedQuery: async (text) => wordVector(text),
    async embedPassages(texts) {
      embedded.push(...texts);
      return texts.map(wordVector);
    },
  };
}

export async function testMemory(models = wordModels(), profile = newProfile()) {
  const reopen = (next = models) => openMemory(profile, next, () => today);
  return { memory: await reopen(), models, profile, reopen };
}

export async function embedAll(memory) {
  while (await memory.indexing.embedNext());
}

export const page = (name, text, more = {}) => ({
  kind: 'page',
  url: `https://example.org/${name}`,
  title: '',
  text,
  at: today - day,
  ...more,
});
export const user = (id, text) => ({ id, author: 'self', text });
export const assistant = (id, text) => ({ id, author: 'assistant', text });
export const chat = (turns, more = {}) => ({
  kind: 'chat',
  conversation: 'c',
  title: '',
  turns,
  at: today - day,
  ...more,
});

export async function found(memory, text, more = {}) {
  const { cards } = await recall({ text, ...more }, memory);
  return cards.map((card) => card.matches[0].text);
}
