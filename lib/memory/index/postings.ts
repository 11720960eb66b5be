/** A sorted dictionary with each term's passages, packed so that a segment is a handful of objects. */
export type Postings = {
  /** All terms, end to end, each without the beginning that it shares with the one before it in its block. */
  terms: string;
  /** Per term, 16 × the shared length + the length of the rest. A long one shares nothing, and has `long` + its length. */
  termLengths: Uint8Array;
  termBlocks: Uint32Array;
  /**
   * Per term, a varint of its list's length in bytes. Then per passage a varint of (gap × 2, plus 1 if the term
   * repeats), followed by the count where it does.
   */
  lists: Uint8Array;
  listBlocks: Uint32Array;
};

/**
 * Offsets are stored once per block of this many terms. Most terms are rare, so one each would outweigh their postings.
 */
export const blockSize = 16;
export const long = 128;

/** Each term's passages in rising order, as passage × 256 + count. */
export type PostingLists = Map<string, number[]>;

export function addPosting(lists: PostingLists, term: string, passage: number): void {
  const list = lists.get(term);
  if (!list) lists.set(term, [passage * 256 + 1]);
  else if (list.at(-1)! >>> 8 !== passage) list.push(passage * 256 + 1);
  else if ((list.at(-1)! & 255) < 255) list[list.length - 1]!++;
}

function pushVarint(bytes: number[], value: number): void {
  let rest = value;
  for (; rest > 127; rest >>>= 7) bytes.push((rest & 127) | 128);
  bytes.push(rest);
}

/**
 * The length of the prefix that two terms share. It never splits a surrogate pair, half of which cannot be stored as
 * text.
 */
function sharedLength(before: string, term: string): number {
  let length = 0;
  while (length < 7 && length < term.length && before[length] === term[length]) length++;
  if (length > 0 && (term.charCodeAt(length - 1) & 0xfc00) === 0xd800) length--;
  return term.length - length < 16 ? length : 0;
}

export function packPostings(byTerm: PostingLists): Postings {
  const terms = [...byTerm.keys()].filter(({ length }) => length < long).sort();
  const termBlocks = new Uint32Array(Math.ceil(terms.length / blockSize));
  const listBlocks = termBlocks.slice();
  const lists: number[] = [];
  const rests: string[] = [];
  const termLengths = new Uint8Array(terms.length);
  let termsLength = 0;
  terms.forEach((term, index) => {
    if (index % blockSize === 0) {
      termBlocks[index / blockSize] = termsLength;
      listBlocks[index / blockSize] = lists.length;
    }
    const list: number[] = [];
    let previous = 0;
    for (const posting of byTerm.get(term)!) {
      const count = posting & 255;
      pushVarint(list, ((posting >>> 8) - previous) * 2 + (count > 1 ? 1 : 0));
      if (count > 1) list.push(count);
      previous = posting >>> 8;
    }
    pushVarint(lists, list.length);
    for (const byte of list) lists.push(byte);
    const shared = index % blockSize === 0 ? 0 : sharedLength(terms[index - 1]!, term);
    const rest = term.slice(shared);
    termLengths[index] = rest.length < 16 ? shared * 16 + rest.length : long + rest.length;
    rests.push(rest);
    termsLength += rest.length;
  });
  return { terms: rests.join(''), termLengths, termBlocks, lists: new Uint8Array(lists), listBlocks };
}
