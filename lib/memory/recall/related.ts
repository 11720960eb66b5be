import { unlessAborted } from '../../core/async/deadline';
import { type Card, matchOf } from '../../core/card';
import { digestOf } from '../../core/intake/identity';
import { isForeign, languageOf } from '../../core/text/language';
import { SearchScope } from '../index/scope';
import type { Quantised } from '../index/vector-page';
import { bestByVector, directionOf } from '../index/vector-search';
import { cardOf } from '../sources/card-of';
import { readPassages } from './read-passages';
import type { SearchableMemory } from './recall';

/** A chat is known by its `conversation`, and a tab that has been remembered by its source's `digest`. */
export type PageInView = { url: string; title: string; conversation?: string; digest?: string };

const shown = 3;
const openingPassages = 8;
const depth = 200;
/** The least similarity of a related source. Higher than for a search, since these are shown unasked. */
const related = 0.4;

/** Sources near the page's opening in meaning, or near its title until it is stored. Never the page itself. */
export async function relatedTo(
  { url, title, conversation, digest }: PageInView,
  { index, records, kernel, models }: SearchableMemory,
): Promise<Card[]> {
  if (!/^https?:/.test(url)) return [];
  const id = await records.idOf(
    digest ?? (await digestOf(conversation ? { kind: 'chat', conversation } : { kind: 'page', url })),
  );
  const [stored] = await records.read([id]);
  const opening = `${title}\n${stored?.turns[0]?.text.slice(0, 600) ?? ''}`.trim();
  // To an English model, all text in another language looks alike.
  if (!opening || (!models.multilingual && isForeign(languageOf(opening)))) return [];
  const vectors = index
    .vectorsOf(id)
    .slice(0, openingPassages)
    .filter((vector): vector is Quantised => vector !== undefined);
  const vector =
    vectors.length > 0
      ? directionOf(vectors)
      : await unlessAborted(AbortSignal.timeout(10_000), () => models.embedQuery(opening));
  if (!vector) return [];

  const scope = new SearchScope(index.loadedSegments);
  const own = index.placeOf(id);
  const part = scope.parts.find(({ loadedSegment }) => loadedSegment === own?.loadedSegment);
  if (own && part)
    part.allowed = part.allowed.slice().fill(0, ...own.loadedSegment.segment.starts.subarray(own.slot, own.slot + 2));
  kernel.setQuery(vector);
  const hits = bestByVector(scope, kernel, depth)
    .filter(({ score }) => score > related)
    .map(({ passage, score }) => ({ ...scope.locate(passage), score, reasons: [] }));
  const firsts = hits.filter((hit, at) => hits.findIndex(({ entry }) => entry === hit.entry) === at);
  return (await readPassages(firsts.slice(0, shown), records)).map(({ source, found }) =>
    cardOf(source, matchOf(found)),
  );
}
