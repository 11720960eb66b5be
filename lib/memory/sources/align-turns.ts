import type { CapturedTurn, ChatCapture } from '../../core/capture';
import type { Turn } from '../../core/source';
import { wordingOf } from '../../core/text/wording';
import { runsOf } from '../../core/turns/runs';
import { isRowNumber } from '../../core/turns/turn-ids';

/** The indexes of a stored turn and of the captured turn that stands in its place. */
export type TurnPair = [stored: number, captured: number];

/** Two answers whose first this many characters agree are the same answer, however the page rendered the rest. */
const openingLength = 80;
/** Turns at least this long are taken to be the same turn when their text is. */
const minUniqueLength = 60;
/** Shorter text, such as "yes" followed by "Done.", may well occur twice in one chat. */
const distinctLength = 24;

/**
 * Whether both turns are answers or both are prompts. A prompt's author may be learned only later, so it is not
 * compared.
 */
export const isSameSide = (a: Pick<Turn, 'author'> | undefined, b: Pick<Turn, 'author'> | undefined): boolean =>
  a !== undefined && b !== undefined && (a.author === 'assistant') === (b.author === 'assistant');

/** A number for each turn. Turns get the same number when they have the same side and wording. */
function keysOf(...runs: (Turn | CapturedTurn)[][]): number[][] {
  const numbers = new Map<string, number>();
  const keyOf = ({ author, text }: Turn | CapturedTurn): number => {
    const key = `${author === 'assistant'} ${wordingOf(text).slice(0, author === 'assistant' ? openingLength : undefined)}`;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  };
  return runs.map((run) => run.map(keyOf));
}

/** The index of each key, or undefined for a key that occurs more than once. */
function uniqueKeyIndexes(keys: number[]): Map<number, number | undefined> {
  const places = new Map<number, number | undefined>();
  for (const [at, key] of keys.entries()) places.set(key, places.has(key) ? undefined : at);
  return places;
}

/**
 * For each captured turn, the index of the stored turn with the same text, if that text occurs once on each side and is
 * long enough together with its neighbours.
 */
function sameTextIndexesOf(stored: Turn[], turns: CapturedTurn[]): (number | undefined)[] {
  const [storedKeys = [], keys = []] = keysOf(stored, turns);
  const [rows, columns] = [uniqueKeyIndexes(storedKeys), uniqueKeyIndexes(keys)];
  return keys.map((key, column) => {
    const row = rows.get(key);
    if (row === undefined || columns.get(key) === undefined) return undefined;
    const agreeing = [-1, 0, 1].filter(
      (step) => row + step in stored && storedKeys[row + step] === keys[column + step],
    );
    const length = agreeing.reduce((sum, step) => sum + (turns[column + step]?.text.length ?? 0), 0);
    return length >= (agreeing.length > 1 ? distinctLength : minUniqueLength) ? row : undefined;
  });
}

function byId(
  stored: Turn[],
  turns: CapturedTurn[],
  idOf: (turn: CapturedTurn) => string | undefined,
): (number | undefined)[] {
  const rows = new Map(stored.map(({ id }, at) => [id, at]));
  return turns.map((turn) => {
    const row = rows.get(idOf(turn) ?? '');
    return isSameSide(stored[row ?? -1], turn) ? row : undefined;
  });
}

/** For each captured turn, the index of the stored turn with its id or, where ids cannot be compared, with its text. */
export function storedIndexesOf(stored: Turn[], { turns, madeUpIds, whole }: ChatCapture): (number | undefined)[] {
  const named = madeUpIds === 'text' ? [] : byId(stored, turns, ({ id }) => id);
  const claimed = new Set(named);
  const goesByText = (row: number | undefined): boolean =>
    madeUpIds === 'text' || (!whole && !madeUpIds && !claimed.has(row) && stored[row ?? -1]?.loose === true);
  const twins = stored.some((_, row) => goesByText(row)) ? sameTextIndexesOf(stored, turns) : [];
  return byId(stored, turns, ({ replaces }) => replaces).map(
    (replaced, at) => named[at] ?? replaced ?? (goesByText(twins[at]) ? twins[at] : undefined),
  );
}

/**
 * Whether the capture's ids cannot be compared with the stored ones: they count rows, or the site has numbered its turns
 * anew. An edit changes the text under one prompt's id, and never moves a text from one id to another.
 */
export function hasOtherIds(stored: Turn[], { turns, whole, madeUpIds }: ChatCapture): boolean {
  if (whole || madeUpIds) return false;
  if (turns.some(({ id }) => isRowNumber(id))) return true;
  const [storedKeys = [], keys = []] = keysOf(stored, turns);
  const named = byId(stored, turns, ({ id }) => id);
  const isChanged = (row: number | undefined, column: number): boolean =>
    row !== undefined && storedKeys[row] !== keys[column];
  if (named.filter((row, column) => isChanged(row, column) && turns[column]?.author !== 'assistant').length > 1)
    return true;
  return sameTextIndexesOf(stored, turns).some(
    (twin, column) => twin !== undefined && isChanged(named[column], column),
  );
}

/** The stored turns, with `loose` set on those whose ids the site no longer uses, so that they are matched by text. */
export function withStaleIdsMarked(stored: Turn[], { turns, whole, madeUpIds }: ChatCapture): Turn[] {
  const isStrange = !whole && !madeUpIds && byId(stored, turns, ({ id }) => id).every((row) => row === undefined);
  const twins = isStrange ? sameTextIndexesOf(stored, turns).filter((row) => row !== undefined) : [];
  // Two matches are not enough: the user may have sent the same prompt twice and got the same answer.
  const areRenamed = twins.length > 2;
  return stored.map((turn) => (areRenamed || isRowNumber(turn.id) ? { ...turn, loose: true } : turn));
}

/** The pairs, in order on both sides, with the highest total. Ties go to early captured turns and late stored ones. */
function bestPairs(rows: number, columns: number, score: (row: number, column: number) => number): TurnPair[] {
  const width = columns + 1;
  const totals = new Uint16Array((rows + 1) * width);
  const total = (row: number, column: number): number => totals[row * width + column] as number;
  for (let row = rows - 1; row >= 0; row--) {
    for (let column = columns - 1; column >= 0; column--) {
      const paired = total(row + 1, column + 1) + score(row, column);
      totals[row * width + column] = Math.max(paired, total(row + 1, column), total(row, column + 1));
    }
  }
  const pairs: TurnPair[] = [];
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
 * The likeliest offset of the captured turns within the stored ones, or NaN. Most of the overlap must agree, and all of
 * it if the text is short, unless both runs begin the chat.
 */
function shiftOf(stored: Turn[], turns: CapturedTurn[], agree: (row: number, column: number) => boolean): number {
  let best = { shift: Number.NaN, score: 0 };
  for (let shift = 1 - turns.length; shift < stored.length; shift++) {
    const opensBoth = shift === 0 && !stored[0]?.gapBefore && !turns[0]?.gapBefore;
    const first = Math.max(0, -shift);
    let [score, agreed, isContradicted] = [0, 0, false];
    for (let column = first; column < turns.length && column + shift < stored.length; column++) {
      if (column > first && stored[column + shift]?.gapBefore && score > 0) break;
      if (agree(column + shift, column)) {
        score += opensBoth ? 1.5 : 1;
        agreed += turns[column]?.text.length ?? 0;
      } else if (!opensBoth) [score, isContradicted] = [score - 1, true];
    }
    if (score > 0 && score >= best.score && (!isContradicted || agreed >= distinctLength)) best = { shift, score };
  }
  return best.shift;
}

/**
 * The turns that are surely the same on both sides. Text counts only where ids cannot be compared, so a message that
 * was sent twice stays two turns.
 */
export function anchorsOf(stored: Turn[], capture: ChatCapture): TurnPair[] {
  if (stored.length === 0) return [];
  const { turns, whole, madeUpIds } = capture;
  const named = storedIndexesOf(stored, capture);
  const [storedKeys = [], keys = []] = keysOf(stored, turns);
  const claimed = new Set(named);
  const comparable = stored.map(
    ({ loose }, at) => whole || madeUpIds === 'text' || (loose && !madeUpIds && !claimed.has(at)),
  );
  const agree = (row: number, column: number): boolean =>
    row in stored && storedKeys[row] === keys[column] && Boolean(comparable[row] || named[column] === row);
  const firstNamed = named.findIndex((row) => row !== undefined);
  const shift = firstNamed >= 0 ? (named[firstNamed] as number) - firstNamed : shiftOf(stored, turns, agree);
  const runOf = runsOf(stored).flatMap((run) => run.map(() => run));
  const opensBoth = shift === 0 && !stored[0]?.gapBefore && !turns[0]?.gapBefore;
  const sureRuns = new Set([...named, opensBoth ? 0 : undefined].map((row) => runOf[row ?? -1]));
  return bestPairs(stored.length, turns.length, (row, column) => {
    const byName = named[column] === row ? 4 : 0;
    if (!agree(row, column)) return byName;
    const drift = Math.abs(row - column - shift);
    const steps = [-1, 1].filter((step) => runOf[row + step] === runOf[row] && column + step in turns);
    const neighbours = steps.filter((step) => agree(row + step, column + step)).length;
    // Positions cannot be compared across a gap, whose length is unknown.
    const isInPlace = drift <= 1 && (neighbours > 0 || steps.length === 0 || sureRuns.has(runOf[row]));
    if (!(whole || byName || isInPlace || (turns[column]?.text.length ?? 0) >= minUniqueLength)) return 0;
    return byName + 5 + neighbours + Number(drift === 0);
  });
}
