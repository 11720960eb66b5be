/** A run of text on a page, in points from its top left corner. `baseline` grows downwards. */
export type TextRun = { text: string; left: number; right: number; baseline: number; size: number };

/** All of these are in ems. A word space is about a quarter of one, and a gutter more than one. */
const widestSpace = 0.9;
const narrowestSpace = 0.12;
const narrowestColumn = 9;
const fewestColumnLines = 3;

const rightToLeft = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
const unspaced = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}、。]/u;
const listItem = /^(?:[•◦▪‣*–-]|\d{1,2}[.)]) /;

function rowsOf(runs: TextRun[]): TextRun[][] {
  const rows: TextRun[][] = [];
  for (const run of runs.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    const near = row?.at(-1);
    if (row && near && run.baseline - near.baseline < Math.max(run.size, near.size) * 0.4) row.push(run);
    else rows.push([run]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

/** Joins the words of a row, up to each gap that is wider than a space. */
function linesOf(row: TextRun[]): TextRun[] {
  const lines: TextRun[] = [];
  for (const run of row) {
    const line = lines.at(-1);
    const gap = line ? (run.left - line.right) / Math.max(run.size, line.size) : Number.POSITIVE_INFINITY;
    if (!line || gap > widestSpace) lines.push({ ...run });
    else {
      const parts = rightToLeft.test(run.text) ? [run.text, line.text] : [line.text, run.text];
      const { baseline, size } = run.text.length > line.text.length ? run : line;
      const text = parts.join(gap > narrowestSpace ? ' ' : '');
      Object.assign(line, { text, right: Math.max(line.right, run.right), baseline, size });
    }
  }
  return lines;
}

const isProse = ({ left, right, size }: TextRun): boolean => right - left >= size * narrowestColumn;

/** Where a column begins: the edge that most lines of prose share, with prose beside them. Table cells are narrower. */
function columnEdge(lines: TextRun[]): number | undefined {
  const prose = lines.filter(isProse);
  const beside = prose.filter((line) =>
    prose.some(({ right, baseline }) => right < line.left && Math.abs(baseline - line.baseline) < line.size * 1.5),
  );
  const sharing = (line: TextRun): number => beside.filter(({ left }) => Math.abs(left - line.left) < 2).length;
  const [best] = beside.map((line) => ({ line, count: sharing(line) })).sort((a, b) => b.count - a.count);
  return best && best.count >= fewestColumnLines ? best.line.left - 3 : undefined;
}

/** Lines that cross the gutter, such as a title, part the page into bands. Each band is read column by column. */
function columnsOf(lines: TextRun[]): TextRun[][] {
  const edge = columnEdge(lines);
  if (edge === undefined) return [lines];
  const bands: { crosses: boolean; lines: TextRun[] }[] = [];
  for (const row of rowsOf(lines)) {
    const crosses = row.some(({ left, right }) => left < edge && right > edge);
    if (bands.at(-1)?.crosses !== crosses) bands.push({ crosses, lines: [] });
    bands.at(-1)?.lines.push(...row);
  }
  const isReversed = lines.filter(({ text }) => rightToLeft.test(text)).length > lines.length / 2;
  return bands.flatMap((band) => {
    if (band.crosses) return [band.lines];
    const sides = [band.lines.filter(({ left }) => left < edge), band.lines.filter(({ left }) => left >= edge)];
    return (isReversed ? sides.reverse() : sides).flatMap(columnsOf);
  });
}

function runOn(text: string, next: string): string {
  if (/\p{Ll}[-\u00ad]$/u.test(text) && /^\p{Ll}/u.test(next)) return text.slice(0, -1) + next;
  return unspaced.test(text.at(-1) ?? '') && unspaced.test(next[0] ?? '') ? text + next : `${text} ${next}`;
}

function textOf(column: TextRun[], keepsLines: boolean): string {
  const rows = rowsOf(column);
  const baselines = rows.map(([line]) => line?.baseline ?? 0);
  const steps = baselines.slice(1).map((baseline, at) => baseline - (baselines[at] ?? 0));
  const usualStep = steps.toSorted((a, b) => a - b)[steps.length >> 2] ?? 0;
  let text = '';
  for (const [at, row] of rows.entries()) {
    const [line, above] = [row[0] as TextRun, rows[at - 1]?.[0]];
    const words = row.map((cell) => cell.text.trim()).join(' | ');
    if (!above) text = words;
    else if (line.baseline - above.baseline > usualStep * 1.3 || Math.abs(line.size - above.size) > 1)
      text += `\n\n${words}`;
    else if (keepsLines || row.length > 1 || rows[at - 1]?.length !== 1 || !isProse(above) || listItem.test(words))
      text += `\n${words}`;
    else text = runOn(text, words);
  }
  return text;
}

/** The page's text as a person would read it, in whatever order the file draws it. */
export function inReadingOrder(runs: TextRun[], keepsLines = false): string {
  const lines = rowsOf(runs.filter(({ text }) => /\S/.test(text))).flatMap(linesOf);
  return columnsOf(lines)
    .map((column) => textOf(column, keepsLines))
    .filter(Boolean)
    .join('\n\n')
    .replace(/ {2,}/g, ' ');
}
