import type { ExportedMessage } from '../../chat/chat';
import { chatItem } from '../../chat/chat-item';
import { groupByConversation } from '../../chat/group-by-conversation';
import type { TextFile } from '../../input/text';
import { type ImportItem, type Skipped, skipped } from '../../item';

/** One record of Takeout's log. `title` is the prompt behind a translated prefix. */
export type TakeoutActivity = { type: 'activity'; title: string; answer: string; at?: number; conversation?: string };

export const isGemini = (product: string): boolean => /Gemini|Bard/i.test(product);

export function conversationIn(address: string | undefined): string | undefined {
  return /\bgemini\.google\.com\/(?:u\/\d+\/)?(?:app|gem\/[^/\s]+)\/(?:c_)?([\w-]+)/.exec(address ?? '')?.[1];
}

export const wrongProduct =
  'This part of Google Takeout holds no Gemini chats. In Takeout choose “My Activity”, and in it “Gemini Apps”.';

const prefixes =
  /^(?:(?:Prompted|Asked|Said|Submitted query|Has dicho|Hiciste la petición|Preguntado|Υποβλήθηκε το ερώτημα|Gav instruktionen)(?::\s*|\s+|$)|(?:送信したメッセージ|プロンプト|已提示)[:：]?\s*)|\sと言いました$/;

/** An unknown prefix stays, since no rule could tell it from the prompt. */
const promptOf = ({ title }: TakeoutActivity): string => title.trim().replace(prefixes, '');

const isExchange = ({ title, answer }: TakeoutActivity): boolean => answer !== '' || prefixes.test(title.trim());

/** A turn's id is its time, not its position, because later exports add records at the front. */
function messagesOf(activity: TakeoutActivity): ExportedMessage[] {
  const { answer, at } = activity;
  const id = at === undefined ? undefined : `at-${Math.floor(at / 1000)}`;
  return [
    { id, author: 'self', text: promptOf(activity), at },
    { id: id && `${id}:answer`, author: 'assistant', text: answer, at },
  ];
}

/** `read` gives the Gemini records of a log, newest first. One without a link is a conversation of its own. */
export async function* readActivity(
  file: TextFile,
  read: (pass?: 'preview') => AsyncIterable<TakeoutActivity | Skipped>,
): AsyncGenerator<ImportItem> {
  let isEmpty = true;
  const keyOf = (row: TakeoutActivity | Skipped): string | undefined =>
    row.type === 'activity' ? row.conversation : undefined;
  for await (const rows of groupByConversation(read, keyOf)) {
    isEmpty = false;
    const exchanges: TakeoutActivity[] = [];
    for (const row of rows) {
      if (row.type === 'skipped') yield row;
      else if (isExchange(row)) exchanges.push(row);
      else yield skipped('empty', row.title.slice(0, 80), 'The Gemini activity has neither a prompt nor an answer.');
    }
    if (exchanges.length === 0) continue;
    const id = exchanges[0]?.conversation;
    const url = id && `https://gemini.google.com/app/${id}`;
    const inOrder = exchanges.reverse().sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
    yield await chatItem(
      { type: 'chat', site: 'gemini', id, url, messages: inOrder.flatMap(messagesOf) },
      file.modified,
    );
  }
  if (isEmpty) yield skipped('leftOut', file.path, wrongProduct);
}
