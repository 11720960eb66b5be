import { quotationOf } from '../editors/quotation';
import type { Excerpt } from '../memory/context/pack';
import type { Memory } from '../memory/memory';
import type { Query } from '../memory/recall/query';

export type Packed = { text: string; sourceIds: string[]; excerpts: Excerpt[] };

const budget = { characters: 4_000, excerpts: 16 };

const quoted = ({ card, match, text }: Excerpt): string => `${quotationOf(card, { ...match, text })}\n`;

export async function packed(memory: Memory, query: Query): Promise<Packed> {
  const excerpts = await memory.pack(query, budget, quoted);
  return {
    text: excerpts.map(quoted).join(''),
    sourceIds: [...new Set(excerpts.map(({ card }) => card.sourceId))],
    excerpts,
  };
}
