import { chatSiteOf } from '../chats/conversation';
import type { Capture } from '../memory/capture';
import { pageAddress } from '../pages/address';
import type { Input } from '../protocol/routes';

/** Nothing, when the text was read on another page than `url`, or on a chat site. */
export function pageCapture(url: string, { readAt, ...page }: Input<'capturePage'>): Capture | undefined {
  return pageAddress(readAt) === pageAddress(url) && !chatSiteOf(url) ? { ...page, kind: 'page', url } : undefined;
}
