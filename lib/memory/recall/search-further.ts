import { bestByVector, directionOf } from '../index/vector-search';
import { gatherEvidence, type MatchEvidence } from './evidence';
import { byScore, type RankedPassage, type RankingInput, rankPassages } from './ranking';

const mostParts = 4;
const hitsPerPart = 3;
const exemplars = 3;
const expansionDepth = 20;
const shortlist = 10;
/** The best passage for each part of a question scores at least as much as the passage at this rank. */
const reservedPlace = 9;

type Embed = (text: string) => Promise<Float32Array | undefined>;

/**
 * Splits a question such as "my trips to Japan and Chicago", so that one part's results do not crowd out the other's.
 */
function partsOf(subject: string): string[] {
  const parts = subject.split(/\b(?:and|or|versus|vs)\b|[,;?]/i).filter((part) => /\p{L}{3}/u.test(part));
  return parts.length > 1 ? parts.slice(0, mostParts) : [];
}

/** Searches for each part of a question, and says how much that favours each passage. */
async function searchParts(first: RankedPassage[], input: RankingInput, embed: Embed): Promise<Map<number, number>> {
  const { question, scope, kernel, weights } = input;
  const favoured = new Map<number, number>();
  const seen = new Set(first.slice(0, shortlist).map(({ passage }) => passage));
  for (const [round, part] of partsOf(question.subject).entries()) {
    const asked = { ...question, subject: `${part} ` };
    const evidence = await gatherEvidence(asked, embed(part.trim()), [scope], kernel, weights);
    const hits = rankPassages(evidence, { ...input, question: asked }).slice(0, hitsPerPart);
    if (round > 0 && hits.every(({ passage }) => seen.has(passage))) break;
    for (const [place, { passage }] of hits.entries()) {
      seen.add(passage);
      favoured.set(passage, Math.max(favoured.get(passage) ?? 0, 1 - place / hitsPerPart));
    }
  }
  return favoured;
}

/** The query's vector, moved towards its best first hits. */
function expandedVector(first: RankedPassage[], query: Float32Array, weight: number): Float32Array {
  const stored = first.slice(0, exemplars).flatMap(({ loadedSegment, local }) => loadedSegment.vector(local) ?? []);
  return directionOf([
    { values: query, scale: 1 },
    ...stored.map(({ values, scale }) => ({ values, scale: (scale * weight) / exemplars })),
  ]);
}

/** Retrieves again, for the question's parts and with what its first hits are about, and ranks everything found. */
export async function searchFurther(
  first: RankedPassage[],
  evidence: MatchEvidence,
  input: RankingInput,
  embed: Embed,
): Promise<RankedPassage[]> {
  const { scope, kernel, weights } = input;
  const favoured = weights.parts > 0 ? await searchParts(first, input, embed) : new Map<number, number>();
  const extra = [...favoured.keys()];
  const vector =
    evidence.vector && weights.expansion > 0 ? expandedVector(first, evidence.vector, weights.expansion) : undefined;
  if (vector) {
    kernel.setQuery(vector);
    extra.push(...bestByVector(scope, kernel, expansionDepth).map(({ passage }) => passage));
  }
  const ranked = rankPassages({ ...evidence, vector: vector ?? evidence.vector }, input, extra);
  const reserved = ranked[reservedPlace]?.score ?? 0;
  return ranked
    .map((hit) => {
      const favour = favoured.get(hit.passage) ?? 0;
      return { ...hit, score: Math.max(hit.score, favour === 1 ? reserved : hit.score) + weights.parts * favour };
    })
    .sort(byScore);
}
