import type { Models } from '../models';
import type { Records } from '../records';
import type { Kernel } from '../search/kernel';
import { Scope } from '../search/scope';
import type { SearchIndex } from '../search/search-index';
import { termsOf } from '../search/terms';
import type { Chip, Query, Recalled } from './query';
import { latestIn } from './recent';
import { search } from './search';
import { fillerTerms, isStopTerm } from './stop-words';
import { type Question, understand } from './understand';
import { weightsWithout } from './weights';

export type Reach = { index: SearchIndex; records: Records; kernel: Kernel; models: Models; now: number };

const literalCards = 3;

function hasSubject({ subject, language }: Question): boolean {
  return termsOf(subject).some((term) => !isStopTerm(term, language) && !fillerTerms.has(term));
}

/** In "2024" or "articles on python", the chip's words may have been the subject after all. */
function isAmbiguous(chip: Chip): boolean {
  return chip.kind === 'source' ? Boolean(chip.site) && /^on [^.]+$/i.test(chip.typed) : /^\d+$/.test(chip.typed);
}

/** Searches, or lists the latest sources where the query only says when or where: "what did I read last week". */
export async function recall(query: Query, reach: Reach, signal?: AbortSignal): Promise<Recalled> {
  const { index, records, kernel, now } = reach;
  const { filters = {}, quick = false } = query;
  const weights = weightsWithout(query.without);
  const scope = new Scope(index.shelves, filters);
  if (!query.text.trim())
    return { cards: Object.values(filters).some(Boolean) ? await latestIn(scope, records) : [], chips: [] };

  const question = understand(query, scope, () => index.sites().map(({ site }) => site), now, weights);
  const { chips, preferred } = question;
  if (termsOf(question.text).length === 0) return { cards: [], chips };
  const preferredScope =
    preferred.period || preferred.site || preferred.kind ? new Scope(scope.shelves, filters, preferred) : undefined;
  const listed = preferredScope && !hasSubject(question) ? await latestIn(preferredScope, records) : [];
  if (listed.length === 0)
    return {
      cards: await search({ question, scope, preferredScope, kernel, weights, now }, reach, quick, signal),
      chips,
    };
  if (!chips.some(isAmbiguous)) return { cards: listed, chips };

  const literal = [...(query.literal ?? []), ...chips.filter(isAmbiguous).map(({ typed }) => typed)];
  const found = (await recall({ ...query, literal }, reach, signal)).cards
    .filter(({ matches }) => matches[0].marks.length > 0)
    .slice(0, literalCards);
  return {
    cards: [...found, ...listed.filter((card) => !found.some(({ sourceId }) => sourceId === card.sourceId))],
    chips,
  };
}
