import type { ChatCapture } from '../../lib/core/capture';
import { commonWord, type Item, type KeptSource, type KeptTurn, type Model } from './model';

/** A new source, and what it must be once it is stored. */
export type Sample = [item: Item<KeptSource>, kept: KeptSource];

const filler = ' Sample text takes a while to seal, index and embed.';
/** Dates that the memory could not get from its clock. */
const lastWeek = (): number => Date.now() - 7 * 86_400_000;

export const several = <Each>(count: number, make: () => Each): Each[] => Array.from({ length: count }, make);
export const titleOf = ({ mark }: Pick<Item, 'mark'>): string => `A ${commonWord} called ${mark}`;
export const textOf = ({ mark }: Item, sentences: number): string =>
  `A ${commonWord} ${mark}.${filler.repeat(sentences)}`;

/** The first prompt states a fact, so that the tables of what is derived get its words too. */
export function turnOf({ mark }: Pick<Item, 'mark'>, place: number, at: KeptTurn['at']): KeptTurn {
  const text = place === 0 ? `I love ${mark}.` : `Turn ${place} is about the ${commonWord} ${mark}.`;
  return { author: place % 2 ? 'assistant' : 'self', text, at };
}

export function newPage(model: Model, sentences: number): Sample {
  const item = model.newItem<KeptSource>();
  const [url, title, text, at] = [
    `https://stress.example/${item.mark}`,
    titleOf(item),
    textOf(item, sentences),
    lastWeek(),
  ];
  item.origin = { capture: { kind: 'page', url, title, text, at } };
  return [item, { kind: 'page', url, title, turns: [{ author: 'other', text, at }], visits: [at], pins: [] }];
}

/** The chat's turns from the one at `first` on. */
export function chatCapture({ mark }: Item, { title, turns }: KeptSource, first: number): ChatCapture {
  const captured = turns.map(({ author, text, at }, place) => ({ id: `${place}`, author, text, at: Number(at) }));
  const at = captured.at(-1)?.at ?? 0;
  return { kind: 'chat', conversation: `sample:${mark}`, title, turns: captured.slice(first), whole: first === 0, at };
}

export function newChat(model: Model): Sample {
  const [item, at] = [model.newItem<KeptSource>(), lastWeek()];
  const turns = [turnOf(item, 0, at - 1_000), turnOf(item, 1, at)];
  const kept: KeptSource = { kind: 'chat', title: titleOf(item), turns, visits: [at], pins: [] };
  item.origin = { capture: chatCapture(item, kept, 0) };
  return [item, kept];
}

/** The chat with one more exchange, under a new title. */
export function grown(item: Item<KeptSource>, chat: KeptSource): Sample {
  const { length } = chat.turns;
  const more = [0, 1].map((next) => turnOf(item, length + next, Number(chat.turns.at(-1)?.at) + 1_000 * (next + 1)));
  return [item, { ...chat, title: `${titleOf(item)}, ${length}`, turns: [...chat.turns, ...more] }];
}
