import { controls, messageText } from '../message-text';
import { type AnswerLine, answerLines, isTimestamp, showsProgress } from './answer-lines';
import { type PromptEcho, withoutLabel } from './echo';
import { elementShapeOf, type TextPiece, tagsOf } from './page-text';

/** The text around a sent message that is known not to be its answer. */
export type SurroundingText = {
  /** Each text node at the moment of sending, with its text. */
  nodes: Map<Text, string>;
  /** Text that stays under the last message, such as a disclaimer, by `keyOf`. */
  fixtures: Set<string>;
};

export type DrawnAnswer = { text: string; lines: string[]; streamed: Set<string>; showsProgress: boolean };

type PageLine = AnswerLine & { pieces: TextPiece[] };

const structure = 'pre, table, blockquote, ul, ol, dl';
const prose = `p, h1, h2, h3, h4, h5, h6, ${structure}`;
const cursor = /\s*[▍▌▋▊█●]$/;

const keyOf = (piece: TextPiece): string => `${tagsOf(piece)} ${piece.text}`;

export function surroundingsOf(before: TextPiece[], now: TextPiece[], echo: PromptEcho): SurroundingText {
  const countsIn = (pieces: TextPiece[]): Map<string, TextPiece[]> => Map.groupBy(pieces, keyOf);
  const [was, is] = [countsIn(before), countsIn(now)];
  const stays = (key: string): boolean => was.get(key)?.length === 1 && is.get(key)?.length === 1;
  const fixtures = new Set(now.slice(echo.end).map(keyOf).filter(stays));
  return { nodes: new Map(before.map(({ node, text }) => [node, text])), fixtures };
}

function sharedDepth(first: TextPiece, second: TextPiece): number {
  const depth = first.path.findIndex((element, at) => element !== second.path[at]);
  return depth < 0 ? first.path.length : depth;
}

function piecesAfter(pieces: TextPiece[], echo: PromptEcho, limit: number, around: SurroundingText): TextPiece[] {
  const isOld = (piece: TextPiece): boolean =>
    around.nodes.get(piece.node) === piece.text || around.fixtures.has(keyOf(piece));
  const next = pieces[limit];
  const opensNext = (piece: TextPiece): boolean =>
    next !== undefined && sharedDepth(piece, next) > sharedDepth(echo.first, next);
  return pieces
    .slice(echo.end, limit)
    .filter((piece) => !isOld(piece) && !opensNext(piece) && piece.block !== echo.first.block);
}

/** The outermost paragraph, list or the like around a piece. A list that also holds the echo is the chat itself. */
function proseAround(piece: TextPiece, echo: PromptEcho): Element | undefined {
  return piece.path.slice(sharedDepth(piece, echo.first)).find((element) => element.matches(prose));
}

/**
 * The body of text that a piece belongs to. Paragraphs, lists and code under one parent form one body. Any other line
 * forms one with the siblings of the same tag and class.
 */
function bodyOf(piece: TextPiece, echo: PromptEcho): { body: unknown[]; isStructured: boolean } {
  const { path, block } = piece;
  const around = proseAround(piece, echo);
  const top = around ?? block;
  const isHeading = /^h\d$/.test(top.localName) && top.matches(':has(+ :is(p, ul, ol, pre, table)):not([class])');
  const isPlain = top.localName !== 'div' && top.localName !== 'span' && !top.className;
  const parent = path[path.indexOf(top) - 1];
  const isOwnRow = path.indexOf(top) <= sharedDepth(piece, echo.first);
  return {
    body: isOwnRow ? [top] : [parent, isPlain ? '' : `${top.localName} ${top.className}`],
    isStructured: isHeading || Boolean(around?.matches(structure)),
  };
}

function linesOf(pieces: TextPiece[], echo: PromptEcho, earlier: DrawnAnswer | undefined): PageLine[] {
  const bodies: unknown[][] = [];
  const runs: TextPiece[][] = [];
  for (const piece of pieces) {
    if (runs.at(-1)?.[0]?.block === piece.block) runs.at(-1)?.push(piece);
    else runs.push([piece]);
  }
  // Match each earlier line once only. Otherwise a streamed "A" would make a later "Answers may be wrong" look streamed
  // too.
  const growing = new Set(earlier?.lines.filter(Boolean));
  return runs.map((run) => {
    const isStamp = (piece: TextPiece, at: number): boolean =>
      run.length > 1 &&
      (at === 0 || at === run.length - 1) &&
      isTimestamp(piece.text) &&
      piece.path.at(-1) !== piece.block &&
      !piece.isBold;
    const kept = run.filter((piece, at) => !isStamp(piece, at));
    const first = kept[0] ?? (run[0] as TextPiece);
    const { body, isStructured } = bodyOf(first, echo);
    const known = bodies.find(([parent, look]) => parent === body[0] && look === body[1]);
    if (!known) bodies.push(body);
    const text = kept.map((piece) => piece.text).join(' ');
    const start = [...growing].findLast((line) => text.startsWith(line));
    if (start) growing.delete(start);
    const hasGrown = start !== undefined && !earlier?.lines.includes(text);
    return {
      pieces: kept,
      text,
      size: Math.max(...run.map(({ size }) => size)),
      isBold: run.every(({ isBold }) => isBold),
      isStructured,
      body: known ?? body,
      hasStreamed: Boolean(hasGrown || earlier?.streamed.has(text)),
    };
  });
}

function textOf(pieces: TextPiece[], echo: PromptEcho): string {
  const [first, last] = [pieces[0], pieces.at(-1)];
  if (!first || !last) return '';
  const shared = first.path.slice(0, sharedDepth(first, last));
  const wanted = new Set<Node>(pieces.flatMap(({ node, path }) => [node, ...path]));
  const around = proseAround(first, echo);
  const root = around && shared.includes(around) ? shared[shared.indexOf(around) - 1] : shared.at(-1);
  const omit = (node: Node): boolean => !wanted.has(node) && Boolean(node.textContent?.trim());
  return messageText(root ?? document.body, { skip: controls, omit });
}

/** The answer that follows `echo`, as far as it has been drawn. It ends before the piece at `limit`. */
export function readAnswer(
  page: { pieces: TextPiece[]; limit: number; isBusy: boolean },
  echo: PromptEcho,
  around: SurroundingText,
  earlier: DrawnAnswer | undefined,
): DrawnAnswer {
  const all = linesOf(piecesAfter(page.pieces, echo, page.limit, around), echo, earlier);
  const depthOf = ({ pieces: [piece] }: PageLine): number => (piece ? sharedDepth(piece, echo.first) : 0);
  const rowOf = (line: PageLine): Element | undefined => line.pieces[0]?.path[depthOf(line)];
  // An answer may take several rows of one kind. A row of another kind is a notice under the list.
  const isInLikeRow = (line: PageLine, main: PageLine): boolean => {
    const [row, own] = [rowOf(line), rowOf(main)];
    const isAlike = row?.localName === own?.localName && row?.classList[0] === own?.classList[0];
    return isAlike || line.isStructured || line.hasStreamed || Boolean(own?.matches(prose) && row?.matches(prose));
  };
  const likely = answerLines(all, echo.first.size, false);
  const main =
    likely.find(({ hasStreamed }) => hasStreamed) ?? likely.find(({ text }) => !/\d:\d\d/.test(text)) ?? likely[0];
  // Text nearer to the message than the answer is belongs to the message. Text farther off is a counter or a side panel.
  const listed = main ? all.filter((line) => depthOf(line) === depthOf(main) && isInLikeRow(line, main)) : all;
  const opening = likely.find((line) => listed.includes(line));
  // A further message that was not typed, such as a suggestion that the user picked, ends the answer.
  const isLikePrompt = ({ pieces: [piece] }: PageLine): boolean =>
    Boolean(piece && elementShapeOf(piece) === elementShapeOf(echo.first));
  const next =
    opening && !isLikePrompt(opening)
      ? listed.findIndex((line, at) => at > listed.indexOf(opening) && isLikePrompt(line))
      : -1;
  const lines = next < 0 ? listed : listed.slice(0, next);
  const last = lines.findLast(({ text }) => !isTimestamp(text));
  const kept = answerLines(lines, echo.first.size, page.isBusy);
  const text = textOf(
    kept.flatMap(({ pieces }) => pieces),
    echo,
  );
  return {
    text: (echo.isLabelled ? withoutLabel(text) : text).replace(cursor, ''),
    lines: lines.map((line) => line.text),
    streamed: new Set(lines.filter(({ hasStreamed }) => hasStreamed).map((line) => line.text)),
    showsProgress: cursor.test(text) || (last !== undefined && showsProgress(last)),
  };
}
