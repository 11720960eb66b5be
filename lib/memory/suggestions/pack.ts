import type { Card, Match } from '../../core/card';
import type { Source } from '../../core/source';
import { clipped, sentencesOf } from '../../core/text/sentences';
import type { Query } from '../recall/query';
import { recall, type SearchableMemory } from '../recall/recall';
import { contentTokensOf } from '../sources/summaries/key-terms';

/** One turn or page, quoted. The card and match are those that found it; `text` may be more or less than the match. */
export type Excerpt = { card: Card; match: Match; text: string };

type PackBudget = { characters: number; excerpts: number };

/** The first hits get this share of the budget each, and the rest less and less. */
const largestShare = 0.3;
export const shortestExcerpt = 160;

/** How many characters the quotation in this place, from 0, may have. */
export const shareOf = (budget: number, place: number): number =>
  Math.max(shortestExcerpt, (budget * largestShare) / (1 + place));

/**
 * Cuts `text` to `length` by keeping its best sentences in order: those in `found` first, then those with the most
 * `wanted` terms.
 */
export function cutTo(text: string, length: number, found: string[], wanted: Set<string>): string {
  if (text.length <= length) return text;
  const lines = sentencesOf(text).map((line, at) => {
    const shared = new Set(contentTokensOf(line).flatMap(({ term }) => (wanted.has(term) ? [term] : []))).size;
    return { line, at, score: shared + (found.some((passage) => passage.includes(line)) ? 2.5 : 0) };
  });
  // An answer often stands in the sentence after the one that names its subject.
  const ranked = lines.map((each, at) => ({ ...each, score: each.score + (lines[at - 1]?.score ?? 0) / 3 }));
  ranked.sort((a, b) => b.score - a.score || a.at - b.at);
  let room = length;
  const kept = ranked.filter(({ line }) => {
    const fits = line.length + 3 <= room;
    if (fits) room -= line.length + 3;
    return fits;
  });
  if (kept[0] !== ranked[0]) return clipped(ranked[0]?.line ?? '', length);
  return kept
    .sort((a, b) => a.at - b.at)
    .map(({ line, at }, place) => (place > 0 && kept[place - 1]?.at !== at - 1 ? `… ${line}` : line))
    .join('\n');
}

/**
 * The best of a search's results that fit the budget once `render` has written them out, best first. The first hits come
 * with the rest of their turn, and later ones are cut to their best sentences.
 */
function packExcerpts(
  query: string,
  found: { card: Card; source: Source }[],
  budget: PackBudget,
  render: (excerpt: Excerpt) => string,
): Excerpt[] {
  const wanted = new Set(contentTokensOf(query).map(({ term }) => term));
  const hits = found
    .flatMap(({ card, source }) =>
      card.matches
        .filter((match, at) => card.matches.findIndex(({ turnId }) => turnId === match.turnId) === at)
        .map((match) => ({ card, match, turn: source.turns.find(({ id }) => id === match.turnId) })),
    )
    .sort((a, b) => a.match.rank - b.match.rank);
  const excerpts: Excerpt[] = [];
  let room = budget.characters;
  for (const { card, match, turn } of hits) {
    if (excerpts.length === budget.excerpts) break;
    const passages = card.matches.flatMap(({ turnId, text }) => (turnId === match.turnId ? [text] : []));
    const whole = card.kind === 'chat' && turn ? turn.text : passages.join('\n');
    const share = shareOf(budget.characters, excerpts.length);
    const length = Math.max(share, match.author === 'self' ? match.text.length : 0);
    const excerpt = { card, match, text: cutTo(whole, length, passages, wanted) };
    const cost = render(excerpt).length;
    if (!excerpt.text || cost > room) continue;
    excerpts.push(excerpt);
    room -= cost;
  }
  return excerpts;
}

/** The best of a search that fits the budget. */
export async function packSearch(
  query: Query,
  budget: PackBudget,
  render: (excerpt: Excerpt) => string,
  memory: SearchableMemory,
): Promise<Excerpt[]> {
  const { cards } = await recall(query, memory);
  const sources = await memory.records.read(cards.map(({ sourceId }) => sourceId));
  const found = sources.flatMap((source, at) => (source ? [{ card: cards[at] as Card, source }] : []));
  return packExcerpts(query.text, found, budget, render);
}
