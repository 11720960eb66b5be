import type { Models } from '../../core/model-calls';
import { fillerTerms, isStopTerm } from '../../core/text/stop-words';
import { termsOf } from '../../core/text/terms';
import type { Graph } from '../graph/graph';
import type { Kernel } from '../index/kernel';
import { SearchScope } from '../index/scope';
import type { SearchIndex } from '../index/search-index';
import type { Review } from '../review/review';
import type { SourceRecords } from '../sources/records';
import { latestIn } from '../timeline/recent';
import type { Timeline } from '../timeline/timeline';
import { broadTimeOf } from './broad-question';
import { longestQuery, type ParsedQuery, parseQuery } from './parse-query';
import type { Chip, Query, RecallResult } from './query';
import { search } from './search';
import { weightsWithout } from './weights';

/** The parts of a memory that a search reads. */
export type SearchableMemory = {
  index: SearchIndex;
  records: SourceRecords;
  kernel: Kernel;
  models: Models;
  graph: Graph;
  timeline: Timeline;
  review: Review;
  now(): number;
};

const literalCards = 3;
const cardsForRelated = 8;

function hasSubject({ subject, language }: ParsedQuery): boolean {
  return termsOf(subject).some((term) => !isStopTerm(term, language) && !fillerTerms.has(term));
}

/** Whether a chip's words could also be the subject, as in "2024" or "articles on python". */
function isAmbiguous(chip: Chip): boolean {
  return chip.kind === 'source' ? Boolean(chip.site) && /^on [^.]+$/i.test(chip.typed) : /^\d+$/.test(chip.typed);
}

/** "What was I working on in spring?" matches no passage, and is answered from that time's summaries. */
async function answerBroadly(
  { text, filters = {}, literal, quick }: Query,
  { index, records, graph, review }: SearchableMemory,
  now: number,
): Promise<RecallResult | undefined> {
  const chip = broadTimeOf(text.slice(0, longestQuery), now);
  if (!chip || literal?.includes(chip.typed)) return undefined;
  const { from, to } = filters.period ?? chip.period;
  const within = { ...filters, period: { from: Math.max(from, chip.period.from), to: Math.min(to, chip.period.to) } };
  const cards = await latestIn(new SearchScope(index.loadedSegments, graph.narrow(within)), records);
  return cards.length > 0
    ? { cards, chips: [chip], summaries: quick ? undefined : await review.summaries(within) }
    : undefined;
}

/** Searches, or lists the latest sources where the query only says when or where: "what did I read last week". */
export async function recall(query: Query, memory: SearchableMemory, signal?: AbortSignal): Promise<RecallResult> {
  const { index, records, kernel, graph } = memory;
  const { quick = false, at: now = memory.now() } = query;
  const filters = graph.narrow(query.filters ?? {});
  const weights = weightsWithout(query.without);
  const scope = new SearchScope(index.loadedSegments, filters);
  if (!query.text.trim())
    return { cards: Object.values(filters).some(Boolean) ? await latestIn(scope, records) : [], chips: [] };

  const broad = await answerBroadly(query, memory, now);
  if (broad) return broad;

  const question = parseQuery(query, scope, () => index.sites().map(({ site }) => site), now, weights);
  const { chips, preferred } = question;
  if (termsOf(question.text).length === 0) return { cards: [], chips };
  const preferredScope =
    preferred.period || preferred.site || preferred.kind
      ? new SearchScope(scope.loadedSegments, filters, preferred)
      : undefined;
  const listed = preferredScope && !hasSubject(question) ? await latestIn(preferredScope, records) : [];
  if (listed.length === 0) {
    const cards = await search({ question, scope, preferredScope, kernel, weights, now }, memory, quick, signal);
    const best = cards.slice(0, cardsForRelated).map(({ sourceId }) => sourceId);
    return { cards, chips, related: quick ? undefined : graph.relatedTo(question.text, best) };
  }
  if (!chips.some(isAmbiguous)) return { cards: listed, chips };

  const literal = [...(query.literal ?? []), ...chips.filter(isAmbiguous).map(({ typed }) => typed)];
  const found = (await recall({ ...query, literal }, memory, signal)).cards
    .filter(({ matches }) => matches[0].marks.length > 0)
    .slice(0, literalCards);
  return {
    cards: [...found, ...listed.filter((card) => !found.some(({ sourceId }) => sourceId === card.sourceId))],
    chips,
  };
}
