import { type Item, quoteItem } from '../../core/item';
import { wrapperLength, writtenOut } from '../../core/suggestions/block';
import { defaultBudget } from '../../core/suggestions/suggestion';
import type { Query } from '../recall/query';
import type { SearchableMemory } from '../recall/recall';
import { type Excerpt, packSearch } from './pack';

const budget = { characters: defaultBudget - wrapperLength, excerpts: 16 };

const itemOf = ({ card, match, text }: Excerpt): Item => quoteItem(card, match, text);

export async function packSearchAsItems(memory: SearchableMemory, query: Query): Promise<Item[]> {
  return (await packSearch(query, budget, (excerpt) => writtenOut(itemOf(excerpt)), memory)).map(itemOf);
}
