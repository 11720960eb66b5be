import { type Card, type Match, matchOf } from '../../core/card';
import { factItem, type Item, quoteItem } from '../../core/item';
import { type Destination, type Grant, marksOf, openSpaces } from '../../core/sharing/policy';
import { passagesOf, type Source } from '../../core/source';
import { termsOf } from '../../core/text/terms';
import { toolLimits } from '../../core/tools/tool-calls';
import type { IndexFilters } from '../index/filters';
import type { Memory } from '../memory';
import { recall } from '../recall/recall';
import type { Signal } from '../recall/weights';
import { cardOf } from '../sources/card-of';
import { subjectTerms } from '../suggestions/gate/signs';
import { byMentions } from '../suggestions/introduction';

const most = { passagesPerSource: 2, rounds: 100, rerankedRounds: 2, nearest: 3, judgedAtOnce: 200 };

/** The address goes in the label, so that it is checked and logged with the item. */
function quoted(card: Card, match: Match, text?: string): Item {
  const item = quoteItem(card, match, text, card.shortened);
  return card.url ? { ...item, label: `${item.label} at ${card.url}` } : item;
}

function passageItems(source: Source): { turnId: string; text: string; item: Item }[] {
  const passages = passagesOf(source);
  const card = passages[0] && cardOf(source, matchOf(passages[0]));
  if (!card) return [];
  return passages.map((passage) => ({
    turnId: passage.turn.id,
    text: passage.text,
    item: quoted(card, matchOf(passage)),
  }));
}

/**
 * Finds items as if the memory held only what one tool may receive: withheld items affect no list or count. The caller
 * must still release what it returns.
 */
export class ToolReader {
  constructor(
    private readonly memory: Memory,
    private readonly destination: Destination,
    private readonly grant: Grant,
  ) {}

  /** The best passages of the best `limit` sources. */
  async search(text: string, limit: number): Promise<Item[]> {
    const { memory } = this;
    const { rules } = this.memory.sharing;
    const spaces = openSpaces(this.grant, rules);
    const open = memory.index.entries().filter((entry) => {
      const { space, neverShare } = marksOf(entry, entry.site, rules);
      return spaces.includes(space) && !neverShare;
    });
    const among = new Set(open.map(({ id }) => id));
    const filters: IndexFilters = { among };
    const found: Item[][] = [];
    for (let round = 0; round < most.rounds && found.length < limit && among.size > 0; round++) {
      // No spelling correction, since it would draw on the words of withheld sources.
      const without: Signal[] = round < most.rerankedRounds ? ['spelling'] : ['spelling', 'rerank'];
      const { cards } = await recall({ text, filters, without }, memory);
      if (cards.length === 0) break;
      for (const card of cards) {
        among.delete(card.sourceId);
        const items = found.length < limit ? await this.#bestOf(card, text) : [];
        if (items.length > 0) found.push(items.slice(0, most.passagesPerSource));
      }
    }
    return found.flat();
  }

  /** One part of a source, turn by turn. A withheld source and a missing one both give an empty result. */
  async read(sourceId: string, part: number): Promise<{ items: Item[]; hasMore: boolean }> {
    const source = await this.memory.sources.read(sourceId);
    const passages = source ? passageItems(source) : [];
    const turns = new Map<string, Item>();
    let [reached, length, hasMore, lastTurn] = [1, 0, false, ''];
    for (let at = 0; at < passages.length && !hasMore; at += most.judgedAtOnce) {
      const batch = passages.slice(at, at + most.judgedAtOnce);
      for (const { turnId, text, item } of await this.#allowed(batch, ({ item }) => item)) {
        const cost = text.length + (turnId === lastTurn ? 0 : item.label.length);
        if (length > 0 && length + cost > toolLimits.answerLength) [reached, length] = [reached + 1, 0];
        [length, lastTurn] = [length + cost, turnId];
        if (reached === part) turns.set(turnId, { ...item, text: `${turns.get(turnId)?.text ?? ''}${text}` });
        hasMore ||= reached > part;
      }
    }
    return { items: [...turns.values()], hasMore };
  }

  profile(): Promise<Item[]> {
    const facts = this.memory.profile.facts().filter(({ status }) => status === 'current');
    facts.sort((a, b) => Number(b.pinned) - Number(a.pinned) || byMentions(a, b));
    return this.#allowed(facts.map(factItem), (item) => item);
  }

  /**
   * The suggestions for a prompt. They are chosen from the whole memory, so if every quotation is withheld, search
   * results are added.
   */
  async context(text: string, budget: number): Promise<Item[]> {
    const { destination } = this;
    const { items } = await this.memory.suggester.suggest({
      draft: { text, turns: [] },
      destination,
      budget,
      asked: true,
    });
    const allowed = items.filter(({ withheld }) => !withheld);
    return allowed.some(({ quote }) => quote) ? allowed : [...allowed, ...(await this.search(text, most.nearest))];
  }

  async #bestOf(card: Card, query: string): Promise<Item[]> {
    const allowed = await this.#allowed(card.matches, (match) => quoted(card, match));
    if (allowed.length === card.matches.length) return allowed.map((match) => quoted(card, match));
    // Some matches are withheld, and the others may rank only for being next to those. So search the source again by
    // words alone.
    const source = await this.memory.sources.read(card.sourceId);
    const terms = new Set(subjectTerms(query));
    const holding = (source ? passageItems(source) : [])
      .map(({ item, text }) => ({ item, shared: new Set(termsOf(text).filter((term) => terms.has(term))).size }))
      .filter(({ shared }) => shared > 0)
      .sort((a, b) => b.shared - a.shared);
    return this.#allowed(
      holding.slice(0, most.judgedAtOnce).map(({ item }) => item),
      (item) => item,
    );
  }

  async #allowed<Each>(all: Each[], itemOf: (each: Each) => Item): Promise<Each[]> {
    const verdicts = await this.memory.sharing.judge(this.destination, all.map(itemOf));
    return all.filter((_, at) => !verdicts[at]);
  }
}
