import type { JsonFormat } from '../chat/chat';
import { chatItem } from '../chat/chat-item';
import { aistudioExport } from '../formats/aistudio';
import { chatgptExport } from '../formats/chatgpt';
import { claudeExport } from '../formats/claude';
import { claudeMemories } from '../formats/claude-memories';
import { deepseekExport } from '../formats/deepseek';
import { isTakeoutRecord, readTakeoutJson } from '../formats/gemini/json';
import { grokExport } from '../formats/grok';
import { isLeChat, readLeChat } from '../formats/le-chat';
import { librechatExport } from '../formats/librechat';
import { openwebuiExport } from '../formats/openwebui';
import { perplexityExport } from '../formats/perplexity';
import { type JsonRecord, jsonRecords } from '../input/json-records';
import type { TextFile } from '../input/text';
import { type ImportItem, skipped } from '../item';
import { titleOfPart } from '../parts';
import { ImportProblem } from '../problem';

/** DeepSeek's older format has a `mapping` too, so it comes before ChatGPT. */
const formats = [
  deepseekExport,
  chatgptExport,
  claudeExport,
  claudeMemories,
  grokExport,
  perplexityExport,
  aistudioExport,
  openwebuiExport,
  librechatExport,
];

/** An export may begin with conversations that are empty shells, or damaged. */
const recordsTried = 1_000;

const linkList =
  'This is Claude’s list of download links, which holds no conversations. Open it in a text editor, download the “conversations” zip from its link while signed in to Claude, and choose that zip.';

const formatOf = (value: Record<string, unknown>): JsonFormat | undefined =>
  formats.find((format) => format.recognises(value));

async function itemsOf(record: JsonRecord, usual: JsonFormat, file: TextFile, position: number): Promise<ImportItem[]> {
  const place = `${file.path}, number ${position}`;
  if ('problem' in record) return [skipped('failed', place, record.problem)];
  const { value } = record;
  try {
    const found = (formatOf(value) ?? usual).read(value);
    return await Promise.all(
      found.map((one) =>
        one.type === 'chat' ? chatItem(one, file.modified) : { ...one, at: one.at ?? file.modified },
      ),
    );
  } catch {
    const title = value.title ?? value.name;
    const name = typeof title === 'string' && title ? titleOfPart(title) : place;
    return [skipped('failed', name, 'The conversation is not laid out as its format should be.')];
  }
}

async function* readRecords(file: TextFile, usual: JsonFormat): AsyncGenerator<ImportItem> {
  let position = 0;
  for await (const record of jsonRecords(file.read())) yield* await itemsOf(record, usual, file, ++position);
}

/** The items of an export in JSON. If it is none that is known, this throws why. */
export async function recogniseJson(file: TextFile): Promise<AsyncIterable<ImportItem>> {
  let tried = 0;
  let damage: string | undefined;
  for await (const record of jsonRecords(file.read('preview'))) {
    if (++tried > recordsTried) break;
    if ('problem' in record) {
      damage = record.problem;
      continue;
    }
    const { value } = record;
    const format = formatOf(value);
    if (format) return readRecords(file, format);
    if (isTakeoutRecord(value)) return readTakeoutJson(file);
    if (isLeChat(value)) return readLeChat(file);
    if ('data_files' in value) throw new ImportProblem(linkList);
    if ('export_format_version' in value)
      throw new ImportProblem('This is only the cover of DeepSeek’s export. Choose the whole zip.');
  }
  if (damage) throw new ImportProblem(damage);
  throw new ImportProblem(
    tried === 0 ? 'The JSON holds no conversations.' : 'The JSON is not a chat export that Throughline knows.',
  );
}
