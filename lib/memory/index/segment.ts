import type { SourceKind } from '../../core/capture';
import { passagesOf, type Source, siteOf, stampOf } from '../../core/source';
import { hashOf } from '../../core/text/hash';
import {
  earlierTerm,
  speakerTerm,
  spellingTerm,
  termsOf,
  termsVersion,
  titleTerm,
  tokenize,
} from '../../core/text/terms';
import { addPosting, type PostingLists, type Postings, packPostings } from './postings';
import { type StrengthInputs, strengthInputsOf } from './strength-inputs';
import { TermCursor } from './term-cursor';
import { traitsOf } from './traits';

/** What filters and lists need to know of a source without reading its row. */
export type IndexEntry = {
  id: string;
  kind: SourceKind;
  site: string;
  /** The space that the user put it in. */
  space?: string;
  /** The user's "never share" mark. Where it is undefined, read the source's row to find out. */
  neverShare?: boolean;
  pinned: boolean;
  visits: number[];
  leads?: Source['leads'];
  at: number;
  stamp: number;
  care: StrengthInputs;
};

/** The keyword index of some whole sources. It never changes: a changed source moves to a new segment. */
export type Segment = Postings & {
  termsVersion: number;
  entries: IndexEntry[];
  /** The first passage of each entry, and then the number of passages. */
  starts: Uint32Array;
  /** By passage: its number of terms, its turn's time in seconds, its traits, and a hash of its text. */
  lengths: Uint16Array;
  times: Uint32Array;
  traits: Uint8Array;
  prints: Uint32Array;
};

type Columns = Pick<Segment, 'starts' | 'lengths' | 'times' | 'traits' | 'prints'>;

function emptyColumns(sizes: number[]): Columns {
  const starts = new Uint32Array(sizes.length + 1);
  for (const [slot, size] of sizes.entries()) starts[slot + 1] = starts[slot]! + size;
  const count = starts.at(-1)!;
  return {
    starts,
    lengths: new Uint16Array(count),
    times: new Uint32Array(count),
    traits: new Uint8Array(count),
    prints: new Uint32Array(count),
  };
}

export function buildSegment(sources: Source[]): Segment {
  const passages = sources.map(passagesOf);
  const columns = emptyColumns(passages.map(({ length }) => length));
  const lists: PostingLists = new Map();
  let at = 0;
  for (const [slot, source] of sources.entries()) {
    const first = at;
    for (const term of termsOf(source.title)) addPosting(lists, titleTerm(term), first);
    const replaced = source.earlier?.flatMap(({ turns }) => turns.flatMap(({ text }) => termsOf(text)));
    for (const term of new Set(replaced)) addPosting(lists, earlierTerm(term), first);
    const spellings = new Set<string>();
    for (const passage of passages[slot]!) {
      const { turn, text } = passage;
      const tokens = tokenize(text);
      for (const { term, word } of tokens) {
        addPosting(lists, term, at);
        if (word !== term) spellings.add(word);
      }
      if (turn.speaker) for (const term of termsOf(turn.speaker)) addPosting(lists, speakerTerm(term), at);
      columns.lengths[at] = tokens.length;
      columns.times[at] = turn.at / 1000;
      columns.prints[at] = hashOf(`${turn.speaker ?? ''}${text.trim()}`);
      columns.traits[at++] = traitsOf(source, passage);
    }
    for (const word of spellings) addPosting(lists, spellingTerm(word), first);
  }
  const entries = sources.map(({ id, kind, url, space, neverShare, pins, visits, leads, capturedAt }, slot) => ({
    id,
    kind,
    site: siteOf(url),
    space,
    neverShare: neverShare === true,
    pinned: pins.length > 0,
    visits,
    leads,
    at: capturedAt,
    stamp: stampOf(sources[slot]!),
    care: strengthInputsOf(sources[slot]!),
  }));
  return { termsVersion, entries, ...columns, ...packPostings(lists) };
}

/** One segment of the chosen slots of several, in order. Nothing of the other slots remains in it. */
export function mergeSegments(parts: { segment: Segment; slots: number[] }[]): Segment {
  const columns = emptyColumns(
    parts.flatMap(({ segment: { starts }, slots }) => slots.map((slot) => starts[slot + 1]! - starts[slot]!)),
  );
  const lists: PostingLists = new Map();
  let next = 0;
  for (const { segment, slots } of parts) {
    const movedTo = new Int32Array(segment.lengths.length).fill(-1);
    for (const slot of slots) {
      const [start, end] = [segment.starts[slot]!, segment.starts[slot + 1]!];
      for (const name of ['lengths', 'times', 'traits', 'prints'] as const) {
        columns[name].set(segment[name].subarray(start, end), next);
      }
      for (let passage = start; passage < end; passage++) movedTo[passage] = next++;
    }
    const isKept = Uint8Array.from(movedTo, (to) => Number(to >= 0));
    const found = new Uint32Array(movedTo.length);
    for (const cursor = new TermCursor(segment); !cursor.done; cursor.next()) {
      const { term } = cursor;
      const list = lists.get(term) ?? [];
      for (let at = 0, size = cursor.readInto(found, 0, isKept); at < size; at++)
        list.push(movedTo[found[at]! >>> 8]! * 256 + (found[at]! & 255));
      if (list.length > 0) lists.set(term, list);
    }
  }
  return {
    termsVersion: Math.min(...parts.map(({ segment }) => segment.termsVersion)),
    entries: parts.flatMap(({ segment, slots }) => slots.map((slot) => segment.entries[slot]!)),
    ...columns,
    ...packPostings(lists),
  };
}
