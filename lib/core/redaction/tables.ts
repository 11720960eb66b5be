import { type Secrecy, secrecyOf } from './names';
import { linesFrom, type SecretSpan, type TextLine } from './spans';
import { isCode, isSecretValue, type ValueSetting } from './values';

type Cell = SecretSpan & { text: string };
type Row = { delimiter: string; cells: Cell[] };

const longestRow = 4_000;
const heading = /^[\p{L}\p{M}][\p{L}\p{M}\d _./()-]{0,47}:?$/u;
/** Between bars, a cell may hold a bar that has no spaces around it. */
const delimiters: [string, RegExp][] = [
  [' | ', /(?:^| )\|(?: |$)/g],
  ['|', /\|(?<!\\\|)/g],
  ['│', /│/g],
  ['\t', /\t/g],
  [',', /,(?! )/g],
  [';', /;(?! )/g],
];

function cellAt({ start, text }: TextLine, from: number, to: number): Cell {
  const raw = text.slice(from, to);
  const inner = /^(\*\*|[`"])(.+)\1$/.exec(raw.trim())?.[2] ?? raw.trim();
  const at = start + from + raw.indexOf(inner);
  return { start: at, end: at + inner.length, text: inner };
}

function rowOf(line: TextLine, known: string | undefined): Row | undefined {
  const { text } = line;
  const found = delimiters.find(([each]) => (known ? each === known : true) && text.trim().includes(each));
  if (!found || text.length > longestRow) return undefined;
  const [delimiter, pattern] = found;
  const cells: Cell[] = [];
  let from = 0;
  for (const { index, 0: mark } of text.matchAll(pattern)) {
    cells.push(cellAt(line, from, index));
    from = index + mark.length;
  }
  cells.push(cellAt(line, from, text.length));
  const isFramed = /^\s*[|│]/.test(text);
  const inner = isFramed ? cells.slice(1, cells.at(-1)?.text ? undefined : -1) : cells;
  return inner.length > 1 ? { delimiter, cells: inner } : undefined;
}

const secrecyOfCell = ({ text }: Cell): Secrecy | undefined =>
  heading.test(text) && text.split(' ').length <= 4 ? secrecyOf(text) : undefined;

function isSecretCell({ text }: Cell, secrecy: Secrecy | undefined, setting: ValueSetting): boolean {
  if (!secrecy || !text || isCode(text, false)) return false;
  const isPhrase = /^[a-z]+(?: [a-z]+){2,}$/.test(text);
  return isSecretValue(text, secrecy, text.includes(' ') && !isPhrase ? 'loose' : setting);
}

/** In a row of two cells, the second is the value. Among more, it could as well be a type or a remark. */
function besideNames({ delimiter, cells }: Row, isHeader: boolean): Cell[] {
  if (/[,;]/.test(delimiter) && cells.length > 2) return [];
  const named = cells.findIndex(secrecyOfCell);
  if (named < 0) return [];
  const secrecy = secrecyOfCell(cells[named] as Cell);
  const isPair = cells.length === 2 && !isHeader && /[|│\t]/.test(delimiter);
  return cells
    .slice(named + 1)
    .filter((cell) => !secrecyOfCell(cell) || /\d/.test(cell.text))
    .filter((cell) => isSecretCell(cell, secrecy, isPair ? 'bare' : 'loose'));
}

/** The cells of Markdown, tab- and comma-separated tables that their row's label or their column's heading shows to be secret. */
export function tableCells(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  let table: { delimiter: string; columns: (Secrecy | undefined)[] } | undefined;
  for (const line of linesFrom(text, 0)) {
    if (line.text.length <= longestRow && /^[\s|+:=─-╿-]+$/.test(line.text) && /[=─-]/.test(line.text)) continue;
    const row = rowOf(line, table?.delimiter);
    if (!row) {
      table = undefined;
      continue;
    }
    const { delimiter, cells } = row;
    const isRuled = /^\n[ |:]*--/.test(text.substr(line.start + line.text.length, 8));
    const isHeader = !table && cells.every((cell) => heading.test(cell.text) || !cell.text);
    const beside = besideNames(row, isHeader && isRuled);
    spans.push(...beside);
    const { columns = [] } = table ?? {};
    if (columns.length >= cells.length)
      spans.push(...cells.filter((cell, at) => isSecretCell(cell, columns[at], at > 0 ? 'bare' : 'loose')));
    // Without a rule under it, a first row that begins with a secret's name is one of labelled rows.
    table ??= { delimiter, columns: isHeader && beside.length === 0 ? cells.map(secrecyOfCell) : [] };
  }
  return spans.map(({ start, end }) => ({ start, end }));
}
