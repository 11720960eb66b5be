import type { CapturedTurn, ChatCapture } from '../capture';
import type { Turn } from '../source';
import { wordingOf } from './wording';

/** The indexes of a stored turn and of the captured turn that stands in its place. */
export type Pair = [stored: number, captured: number];

/** Two answers that open with this much of the same wording are one, however the rest was drawn. */
const openingLength = 80;
/** Nobody says this much twice by chance. */
const tellingLength = 60;

/** For each captured turn, the index of the stored turn with its id, or else with its position. */
export function namesakes(stored: Turn[], { turns, madeUpIds }: ChatCapture): (number | undefined)[] {
  const byId = new Map(stored.map(({ id }, at) => [id, at]));
  const byPosition = new Map(stored.map(({ position }, at) => [position ?? -1, at]));
  return turns.map(({ id, replaces, position, author }) => {
    const candidates = [
      madeUpIds === 'text' ? undefined : byId.get(id),
      byId.get(replaces ?? ''),
      position === undefined ? undefined : byPosition.get(position),
    ];
    return candidates.find((at) => at !== undefined && stored[at]?.author === author);
  });
}

/** Equal numbers stand for the same author and wording. */
function keysOf(...runs: (Turn | CapturedTurn)[][]): number[][] {
  const numbers = new Map<string, number>();
  const keyOf = ({ author, text }: Turn | CapturedTurn): number => {
    const key = `${author} ${wordingOf(text).slice(0, author === 'assistant' ? openingLength : undefined)}`;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  };
  return runs.map((run) => run.map(keyOf));
}

/** The pairs, in order on both sides, with the highest total. Ties go to early captured turns and late stored ones. */
function bestPairs(rows: number, columns: number, score: (row: number, column: number) => number): Pair[] {
  const width = columns + 1;
  const totals = new Uint16Array((rows + 1) * width);
  const total = (row: number, column: number): number => totals[row * width + column] as number;
  for (let row = rows - 1; row >= 0; row--) {
    for (let column = columns - 1; column >= 0; column--) {
      const paired = total(row + 1, column + 1) + score(row, column);
      totals[row * width + column] = Math.max(paired, total(row + 1, column), total(row, column + 1));
    }
  }
  const pairs: Pair[] = [];
  for (let row = 0, column = 0; row < rows && column < columns; ) {
    const gain = score(row, column);
    const isBest = gain > 0 && total(row, column) === total(row + 1, column + 1) + gain;
    const continues = pairs.at(-1)?.[0] === row - 1;
    const mayWait = total(row, column) === total(row + 1, column);
    if (isBest && (continues || !mayWait)) pairs.push([row++, column++]);
    else if (mayWait) row++;
    else column++;
  }
  return pairs;
}

/**
 * How far into the stored turns a page's run most likely begins. A "yes" alone shows no overlap: most of the overlap
 * must agree, unless both runs open the chat.
 */
function shiftOf(stored: Turn[], turns: CapturedTurn[], agree: (row: number, column: number) => boolean): number {
  let best = { shift: Number.NaN, score: 0 };
  for (let shift = 1 - turns.length; shift < stored.length; shift++) {
    const opensBoth = shift === 0 && !stored[0]?.gapBefore && !turns[0]?.gapBefore;
    const first = Math.max(0, -shift);
    let score = 0;
    for (let column = first; column < turns.length && column + shift < stored.length; column++) {
      if (column > first && stored[column + shift]?.gapBefore && score > 0) break;
      if (agree(column + shift, column)) score += opensBoth ? 1.5 : 1;
      else if (!opensBoth) score--;
    }
    if (score > 0 && score >= best.score) best = { shift, score };
  }
  return best.shift;
}

/**
 * The turns that are surely the same on both sides. Text counts only where ids cannot be compared, so a message that
 * was sent twice stays two turns.
 */
export function anchorsOf(stored: Turn[], capture: ChatCapture): Pair[] {
  if (stored.length === 0) return [];
  const { turns, whole, madeUpIds } = capture;
  const named = namesakes(stored, capture);
  const [storedKeys = [], keys = []] = keysOf(stored, turns);
  const claimed = new Set(named);
  const comparable = stored.map(
    ({ loose }, at) => whole || madeUpIds === 'text' || (loose && !madeUpIds && !claimed.has(at)),
  );
  const agree = (row: number, column: number): boolean =>
    row in stored && storedKeys[row] === keys[column] && Boolean(comparable[row] || named[column] === row);
  const firstNamed = named.findIndex((row) => row !== undefined);
  const shift = firstNamed >= 0 ? (named[firstNamed] as number) - firstNamed : shiftOf(stored, turns, agree);
  return bestPairs(stored.length, turns.length, (row, column) => {
    const byName = named[column] === row ? 4 : 0;
    if (!agree(row, column)) return byName;
    const drift = Math.abs(row - column - shift);
    if (!(whole || byName || drift <= 1 || (turns[column]?.text.length ?? 0) >= tellingLength)) return 0;
    return byName + 5 + Number(agree(row - 1, column - 1)) + Number(agree(row + 1, column + 1)) + Number(drift === 0);
  });
}
