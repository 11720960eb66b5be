import { isBuiltInChatAt } from '../chats/conversation';
import type { Capture } from '../memory/capture';
import { pageAddress } from '../pages/address';
import { believedAddress } from '../pages/canonical';
import type { Input } from '../protocol/routes';

/** Nothing, when the text was read on another page than `url`, or in a built-in chat. */
export function pageCapture(url: string, read: Input<'capturePage'> | Input<'capturePdf'>): Capture | undefined {
  const { readAt, title, at } = read;
  if (pageAddress(readAt) !== pageAddress(url) || isBuiltInChatAt(url)) return undefined;
  if ('pages' in read) return { kind: 'document', url, title, pages: read.pages, at };
  return { kind: 'page', url: believedAddress(url, read.canonical), title, text: read.text, at };
}

/** The last report on a page comes when its app has moved on, so it need only be from the same origin. */
export function readingCapture(
  url: string,
  { readAt, canonical, ...reading }: Input<'reportReading'>,
): Capture | undefined {
  const isOwn = new URL(readAt).origin === new URL(url).origin;
  return isOwn ? { ...reading, kind: 'reading', url: believedAddress(readAt, canonical) } : undefined;
}
