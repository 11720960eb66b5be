import type { SearchScope } from './scope';
import { TermCursor } from './term-cursor';
import { type Hit, TopHits } from './top-hits';

/** With `prefix`, it stands for every term that begins with `term`, as if they were one. */
export type QueryTerm = { term: string; weight: number; prefix?: boolean };

const saturation = 1.2;
const lengthPenalty = 0.6;
const termsPerPrefix = 24;
const none = new Uint32Array();
/** The buffer that `findTerm` collects postings in, reused between searches. */
let found = new Uint32Array(256);

/** The live passages that hold a query term, in rising order, each as passage × 256 + count. */
export function findTerm(scope: SearchScope, { term, prefix }: Omit<QueryTerm, 'weight'>): Uint32Array {
  let size = 0;
  for (const { loadedSegment, base } of scope.parts) {
    const cursor = new TermCursor(loadedSegment.segment, term);
    const start = size;
    let taken = 0;
    for (; taken < termsPerPrefix && cursor.startsWith(term); taken++, cursor.next()) {
      if (!prefix && cursor.length > term.length) break;
      if (size + cursor.listBytes > found.length) found = grown(found, size + cursor.listBytes);
      size = cursor.readInto(found, size, loadedSegment.live, base);
    }
    if (taken > 1) size = start + oncePerPassage(found.subarray(start, size).sort());
  }
  return found.slice(0, size);
}

function grown(postings: Uint32Array, needed: number): Uint32Array<ArrayBuffer> {
  const larger = new Uint32Array(needed * 2);
  larger.set(postings);
  return larger;
}

/** Moves each passage's highest count to the front, and returns how many there are. */
function oncePerPassage(postings: Uint32Array): number {
  let size = 0;
  for (let at = 0; at < postings.length; at++) {
    if (at + 1 === postings.length || postings[at]! >>> 8 !== postings[at + 1]! >>> 8) postings[size++] = postings[at]!;
  }
  return size;
}

function seekPassage(postings: Uint32Array, passage: number): number {
  let low = 0;
  for (let high = postings.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (postings[middle]! >>> 8 < passage) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The part of `postings` from passage `first` up to `end`. */
export function postingsBetween(postings: Uint32Array, first: number, end: number): Uint32Array {
  const start = seekPassage(postings, first);
  let stop = start;
  while (stop < postings.length && postings[stop]! >>> 8 < end) stop++;
  return stop > start ? postings.subarray(start, stop) : none;
}

/** Whether `postings` has any passage from `first` to `last`. */
export function hasPassageIn(postings: Uint32Array, first: number, last = first): boolean {
  const at = seekPassage(postings, first);
  return at < postings.length && postings[at]! >>> 8 <= last;
}

export function rarity(scope: SearchScope, passages: number): number {
  return Math.log(1 + (scope.livePassages - passages + 0.5) / (passages + 0.5));
}

export type FoundTerm = QueryTerm & { postings: Uint32Array };

/** BM25 of every passage. Statistics count live passages only, so scores do not depend on how segments are laid out. */
function addScores(scores: Float32Array, scope: SearchScope, terms: FoundTerm[]): void {
  const fixed = saturation * (1 - lengthPenalty);
  const perTerm = (saturation * lengthPenalty) / scope.meanLength;
  for (const { postings, weight } of terms) {
    const worth = weight * rarity(scope, postings.length) * (saturation + 1);
    let at = 0;
    for (const { loadedSegment, base } of scope.parts) {
      const { lengths } = loadedSegment.segment;
      for (const end = base + lengths.length; at < postings.length && postings[at]! >>> 8 < end; at++) {
        const passage = postings[at]! >>> 8;
        const count = postings[at]! & 255;
        scores[passage]! += (worth * count) / (count + fixed + perTerm * lengths[passage - base]!);
      }
    }
  }
}

/** All searches share one array, since fresh memory of this size costs more than filling it. */
const shared: { scores: Float32Array; of?: symbol } = { scores: new Float32Array() };

/**
 * Returns a getter of the scores by passage. Use its result before the next `await`: searches share one array, and the
 * getter refills it if another search has run.
 */
export function scoreKeywords(scope: SearchScope, terms: FoundTerm[]): () => Float32Array {
  const search = Symbol();
  return () => {
    if (shared.of === search) return shared.scores;
    if (shared.scores.length < scope.size) shared.scores = new Float32Array(Math.ceil(scope.size * 1.1));
    addScores(shared.scores.fill(0), scope, terms);
    shared.of = search;
    return shared.scores;
  };
}

function offerAll(best: TopHits, scores: Float32Array, allowed: Uint8Array, base: number): void {
  for (let local = 0, floor = Math.fround(best.floor), { length } = scores; local < length; local++) {
    if (scores[local]! <= floor || !allowed[local]) continue;
    best.offer(base + local, scores[local]!);
    floor = Math.fround(best.floor);
  }
}

export function bestByKeywords(scope: SearchScope, scores: Float32Array, size: number): Hit[] {
  const best = new TopHits(size, 0);
  for (const { base, allowed } of scope.parts)
    offerAll(best, scores.subarray(base, base + allowed.length), allowed, base);
  return best.ranked();
}
