import Papa from 'papaparse';
import { type ExportedMessage, sideOf } from '../chat/chat';
import { chatItem } from '../chat/chat-item';
import { timeOf } from '../chat/fields';
import { type TextFile, wholeText } from '../input/text';
import type { ImportItem } from '../item';
import { importLimits, inMegabytes } from '../limits';
import { ImportProblem } from '../problem';

type Row = Partial<Record<'conversation' | 'time' | 'author' | 'message', string>>;

const columnName = (header: string): string => header.trim().toLowerCase();

export function isCopilot(head: string): boolean {
  const [columns = []] = Papa.parse<string[]>(head.slice(0, 200).split(/[\r\n]/)[0] ?? '').data;
  return ['conversation', 'time', 'author', 'message'].every((name) => columns.map(columnName).includes(name));
}

/** Copilot's activity history. A title is all that ties a conversation's rows together. */
export async function* readCopilot(file: TextFile): AsyncGenerator<ImportItem> {
  if (file.size > importLimits.textSize)
    throw new ImportProblem(`The file is larger than the limit of ${inMegabytes(importLimits.textSize)}.`);
  const { data, errors } = Papa.parse<Row>(await wholeText(file), {
    header: true,
    transformHeader: columnName,
    skipEmptyLines: 'greedy',
  });
  const chats = new Map<string, ExportedMessage[]>();
  for (const { conversation: title = '', time = '', author: sender, message: text = '' } of data) {
    // A spreadsheet may have added a total, or repeated the header.
    if (!sender?.trim() || !text.trim() || columnName(sender) === 'author') continue;
    // A spreadsheet rewrites times in the order of its own country, which the file does not tell.
    if (!/^\s*(?:\d{4}-|$)/.test(time))
      throw new ImportProblem(
        'The Time column was rewritten, perhaps by a spreadsheet. Choose the file as it was downloaded.',
      );
    const messages = chats.get(title) ?? [];
    chats.set(title, messages);
    messages.push({ author: sideOf(sender), text, at: timeOf(time.trim()) });
  }
  for (const [title, messages] of chats) {
    messages.sort((a, b) => (a.at ?? 0) - (b.at ?? 0) || Number(b.author === 'self') - Number(a.author === 'self'));
    yield await chatItem({ type: 'chat', site: 'copilot', title, messages }, file.modified);
  }
  if (errors.some(({ code }) => code === 'MissingQuotes'))
    throw new ImportProblem('The CSV is cut off before its end. Download the export again to get the rest.');
}
