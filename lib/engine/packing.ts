import { wrapperLength, writtenOut } from '../memory/context/block';
import { defaultBudget } from '../memory/context/draft';
import { type Item, quoteItem } from '../memory/context/item';
import { type Excerpt, packSearch } from '../memory/context/pack';
import type { Memory } from '../memory/memory';
import type { Query } from '../memory/recall/query';

const budget = { characters: defaultBudget - wrapperLength, excerpts: 16 };

const itemOf = ({ card, match, text }: Excerpt): Item => quoteItem(card, match, text);

export async function packed(memory: Memory, query: Query): Promise<Item[]> {
  return (await packSearch(query, budget, (excerpt) => writtenOut(itemOf(excerpt)), memory.reach(query.at))).map(
    itemOf,
  );
}
