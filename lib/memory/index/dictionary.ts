import { spellingTerm } from '../../core/text/terms';
import type { SearchScope } from './scope';
import { TermCursor } from './term-cursor';

const completionsPerSegment = 8;

/**
 * The indexed spellings that begin with `start`. Stems are not enough: "runni" completes to "running", whose stem is
 * "run".
 */
export function completionsOf(scope: SearchScope, start: string): string[] {
  const prefix = spellingTerm(start);
  const words = new Set<string>();
  for (const { segment } of scope.loadedSegments) {
    const cursor = new TermCursor(segment, prefix);
    for (let taken = 0; taken < completionsPerSegment && cursor.startsWith(prefix); taken++, cursor.next())
      words.add(cursor.term.slice(1));
  }
  return [...words];
}

function letterBits(codes: number[], start: number, end: number): number {
  let bits = 0;
  for (let at = start; at < end; at++) bits |= 1 << codes[at]!;
  return bits;
}

/**
 * Candidates for a spelling correction: indexed words with the first letter of `word`, a similar length and nearly the
 * same letters.
 */
export function lookalikesOf(scope: SearchScope, word: string): string[] {
  const wanted = letterBits(
    word.split('').map((letter) => letter.charCodeAt(0)),
    0,
    word.length,
  );
  const found = new Set<string>();
  for (const mark of [spellingTerm(''), '']) {
    for (const { segment } of scope.loadedSegments) {
      const initial = mark + word[0];
      for (const cursor = new TermCursor(segment, initial); cursor.startsWith(initial); cursor.next()) {
        if (Math.abs(cursor.length - mark.length - word.length) > 1) continue;
        const differing = letterBits(cursor.codes, mark.length, cursor.length) ^ wanted;
        const allButOne = differing & (differing - 1);
        if ((allButOne & (allButOne - 1)) === 0) found.add(cursor.term.slice(mark.length));
      }
    }
  }
  return [...found];
}

/** Whether any live passage contains the term or, with `prefix`, a term that begins with it. */
export function hasTerm(scope: SearchScope, term: string, prefix = false): boolean {
  return scope.loadedSegments.some(({ segment, live, retired }) => {
    for (const cursor = new TermCursor(segment, term); cursor.startsWith(term); cursor.next()) {
      if (!prefix && cursor.length > term.length) break;
      if (retired.size === 0 || cursor.readInto(new Uint32Array(cursor.listBytes), 0, live) > 0) return true;
    }
    return false;
  });
}
