import * as v from 'valibot';
import { listOf, OptionalText, OptionalTime, paragraphs } from '../../chat/fields';
import { jsonRecords } from '../../input/json-records';
import type { TextFile } from '../../input/text';
import { type ImportItem, type Skipped, skipped } from '../../item';
import { conversationIn, isGemini, readActivity, type TakeoutActivity } from './activity';
import { answerText } from './answer-text';

const Logged = v.object({
  header: OptionalText,
  products: listOf(v.string()),
  title: OptionalText,
  titleUrl: OptionalText,
  time: OptionalTime,
  details: listOf(v.object({ url: OptionalText, name: OptionalText })),
  safeHtmlItem: listOf(v.object({ html: OptionalText })),
});

export function isTakeoutRecord(record: object): boolean {
  return 'title' in record && 'time' in record && ('header' in record || 'products' in record);
}

async function* activitiesIn(file: TextFile, pass?: 'preview'): AsyncGenerator<TakeoutActivity | Skipped> {
  for await (const record of jsonRecords(file.read(pass))) {
    if ('problem' in record) {
      yield skipped('failed', file.path, record.problem);
      continue;
    }
    const { header = '', products, title = '', titleUrl, time, details, safeHtmlItem } = v.parse(Logged, record.value);
    if (![header, ...products].some(isGemini)) continue;
    const links = [...details.flatMap(({ url, name }) => [url, name]), titleUrl];
    const answer = pass === 'preview' ? '' : paragraphs(safeHtmlItem.map(({ html = '' }) => answerText(html)));
    yield { type: 'activity', title, answer, at: time, conversation: links.map(conversationIn).find(Boolean) };
  }
}

export function readTakeoutJson(file: TextFile): AsyncGenerator<ImportItem> {
  return readActivity(file, (pass) => activitiesIn(file, pass));
}
