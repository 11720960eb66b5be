import { captureLimits } from '../../../core/capture-limits';
import type { ChatSite } from '../../../sites/chats/chat-site';
import { chatTextOf, visibleMatches } from '../read-chat';

export type ChatReport = { title: string; text: string };

/** Less than this is a panel that is still loading. */
const minLength = 40;

/** The artifacts, canvases and research reports that are open in the page. */
export function readReports(site: ChatSite): ChatReport[] {
  return visibleMatches(site, site.reports).flatMap((element) => {
    const text = chatTextOf(site, element).slice(0, captureLimits.textLength);
    const title = /^#+ (.+)/m.exec(text)?.[1] ?? /^(?!```).+/m.exec(text)?.[0] ?? '';
    return text.length < minLength ? [] : [{ title: title.slice(0, 120), text }];
  });
}
