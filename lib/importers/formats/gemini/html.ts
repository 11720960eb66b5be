import { DomUtils, parseDocument } from 'htmlparser2';
import type { TextFile } from '../../input/text';
import type { ImportItem } from '../../item';
import { importLimits, inMegabytes } from '../../limits';
import { ImportProblem } from '../../problem';
import { conversationIn, isGemini, readActivity, type TakeoutActivity } from './activity';
import { answerText } from './answer-text';
import { localDate } from './local-date';

type Element = NonNullable<ReturnType<typeof DomUtils.findOne>>;
type Line = { text: string; end: number };

const recordStart = /(?=<div\s[^<>]{0,200}\bouter-cell\b)/i;
const recordStartRoom = 256;
const attachmentLine = /^(?:Attached \d+ files?\.?|\d+ generated images?\.?)$/;

export const isTakeoutHtml = (head: string): boolean => recordStart.test(head) && head.includes('mdl-typography');

async function* recordsIn(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let [held, tail] = ['', ''];
  for await (const chunk of chunks) {
    const [rest = '', ...starts] = ` ${tail}${chunk}`.split(recordStart);
    let last = rest.slice(1);
    for (const start of starts) {
      yield held + last;
      [held, last] = ['', start];
    }
    // Keep a tail, since it may end in half a start tag. It must not begin at a whole one, which would be found again.
    const cut = Math.max(last.length - recordStartRoom, starts.length > 0 ? 1 : 0);
    [held, tail] = [held + last.slice(0, cut), last.slice(cut)];
    if (held.length > importLimits.recordLength)
      throw new ImportProblem(`A record takes more than ${inMegabytes(importLimits.recordLength)} in its file.`);
  }
  const last = held + tail;
  if (last.split(/<div\b/i).length > last.split(/<\/div>/i).length)
    throw new ImportProblem('The HTML is cut off before its end. Download the export again to get the rest.');
  yield last;
}

/** The lines before the first block, each with the index of the child that follows it. */
function linesOf(cell: Element): Line[] {
  const lines: Line[] = [];
  let text = '';
  let end = 0;
  for (const child of cell.children) {
    const name = DomUtils.isTag(child) ? child.name : '';
    if (/^(?:p|div|h\d|pre|ul|ol|table|blockquote)$/.test(name)) break;
    end++;
    text += DomUtils.textContent(child);
    if (name !== 'br') continue;
    lines.push({ text: text.trim(), end });
    text = '';
  }
  return text.trim() ? [...lines, { text: text.trim(), end }] : lines;
}

function activityOf(html: string): TakeoutActivity | undefined {
  const { children } = parseDocument(html, { withStartIndices: true, withEndIndices: true });
  const withClass = (...names: string[]): Element | null =>
    DomUtils.findOne(({ attribs }) => names.every((name) => attribs.class?.split(/\s+/).includes(name)), children);
  const [product, caption] = [withClass('mdl-typography--title'), withClass('mdl-typography--caption')];
  const cell = withClass('content-cell', 'mdl-typography--body-1');
  if (!cell || ![product, caption].some((part) => part && isGemini(DomUtils.textContent(part)))) return undefined;

  const lines = linesOf(cell);
  // A prompt may quote a date, so the record's own is the last.
  const dateLine = lines.findLastIndex(
    ({ text }) => text.length < 80 && /\d{4}.*\d[:.]\d\d[:.]\d\d|\d:\d\d:\d\d.*\d{4}/.test(text),
  );
  const above = (dateLine < 0 ? lines : lines.slice(0, dateLine)).map(({ text }) => text);
  const attachments = above.findIndex((text) => attachmentLine.test(text));
  const answerStart = cell.children[lines.at(dateLine)?.end ?? 0]?.startIndex;
  const captionHtml = caption ? html.slice(caption.startIndex ?? 0) : '';
  return {
    type: 'activity',
    title: (attachments < 0 ? above : above.slice(0, attachments)).join('\n'),
    answer: answerStart ? answerText(html.slice(answerStart, (cell.endIndex ?? 0) + 1)) : '',
    at: localDate(lines[dateLine]?.text ?? ''),
    conversation: conversationIn(captionHtml),
  };
}

async function* activitiesIn(chunks: AsyncIterable<string>): AsyncGenerator<TakeoutActivity> {
  for await (const html of recordsIn(chunks)) {
    const activity = isGemini(html) && activityOf(html);
    if (activity) yield activity;
  }
}

export function readTakeoutHtml(file: TextFile): AsyncGenerator<ImportItem> {
  return readActivity(file, (pass) => activitiesIn(file.read(pass)));
}
