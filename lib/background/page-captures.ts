import type { Capture } from '../core/capture';
import type { RouteInput } from '../protocol/routes';
import { pageAddress } from '../sites/addresses/address';
import { storedAddressOf } from '../sites/addresses/canonical';
import { isBuiltInChatAt } from '../sites/conversation';
import { judgePage, judgeText, type PagePrivacy } from '../sites/private-pages/judge';
import { responseTo } from './responses';

type Read = RouteInput<'capturePage'> | RouteInput<'capturePdf'>;

export async function privacyOf({ tabId, url }: { tabId: number; url: string }, read: Read): Promise<PagePrivacy> {
  const { title } = read;
  const { text, clues } = 'pages' in read ? { text: read.pages.join('\n'), clues: undefined } : read;
  const response = await responseTo(tabId, clues?.loadedAt ?? url);
  return clues ? judgePage({ url, title, text }, clues, response) : judgeText({ url, title, text }, response);
}

/** Undefined if the text was read on another page than `url`, or on a built-in chat site. */
export function pageCapture(url: string, read: Read, { isPrivate }: PagePrivacy): Capture | undefined {
  const { readAt, title, at } = read;
  if (pageAddress(readAt) !== pageAddress(url) || isBuiltInChatAt(url)) return undefined;
  if ('pages' in read) return { kind: 'document', url, title, pages: read.pages, isPrivate, at };
  return { kind: 'page', url: storedAddressOf(url, read.canonical), title, text: read.text, isPrivate, at };
}

/** A single-page app sends its last report after it has navigated, so `readAt` need only have the sender's origin. */
export function readingCapture(
  url: string,
  { readAt, canonical, ...reading }: RouteInput<'reportReading'>,
): Capture | undefined {
  const isOwn = new URL(readAt).origin === new URL(url).origin;
  return isOwn ? { ...reading, kind: 'reading', url: storedAddressOf(readAt, canonical) } : undefined;
}
