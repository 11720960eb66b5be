import type { ChatCapture } from '../../core/capture';
import type { Attribute, ChatMarkup, ChatSite } from '../../sites/chats/chat-site';
import { controls, messageText } from './message-text';
import { bottomOf, hasGapBetween, scrollerOf, scrollRoomIn } from './scroller';
import { type ShownMessage, type TurnIdSource, turnsOf } from './turns';

/** The finished turns in the page, and whether the chat goes on beyond them. */
export type TurnRun = Pick<ChatCapture, 'turns' | 'toEnd' | 'gapAfter' | 'madeUpIds'>;

/** `prompts` and `answers` count the messages in which any text was found, finished or not. `fromEnd` is how far the page is scrolled from its end, in pixels. */
export type ChatSnapshot = { run: TurnRun; prompts: number; answers: number; fromEnd?: number };

/** Caches each message's text, since reading it is slow and streaming changes only one message. */
const lastRead = new WeakMap<Element, { raw: string; text: string }>();

function outermost(root: ParentNode, selector: string): Element[] {
  return [...root.querySelectorAll(selector)].filter((element) => {
    const outer = element.parentElement?.closest(selector);
    return !outer || outer === root || !root.contains(outer);
  });
}

function isDrawn(element: Element): boolean {
  return element.checkVisibility() || [...element.children].some((child) => child.checkVisibility());
}

const anyOf = (...selectors: (string | undefined)[]): string => selectors.filter(Boolean).join(', ') || ':not(*)';

export function visibleMatches(site: ChatSite, selector: string | undefined): Element[] {
  const ignored = anyOf(site.ignore);
  return outermost(document, anyOf(selector)).filter((element) => !element.closest(ignored) && isDrawn(element));
}

export function chatTextOf(site: ChatSite, message: Element, selectors: string[] = []): string {
  const raw = message.textContent;
  const known = lastRead.get(message);
  if (known?.raw === raw && known.text) return known.text;
  const parts = selectors.map((selector) => outermost(message, selector)).find((found) => found.length) ?? [message];
  const text = parts
    .filter((part) => isDrawn(part) && !part.closest(anyOf(site.ignore)))
    .map((part) => messageText(part, { skip: anyOf(controls, site.ignore) }))
    .filter(Boolean)
    .join('\n\n');
  lastRead.set(message, { raw, text });
  return text;
}

function messageOf(site: ChatSite, layout: ChatMarkup, element: Element): ShownMessage {
  const read = (where: Attribute | undefined): string | undefined =>
    (where && element.closest(where.on)?.getAttribute(where.attribute)) || undefined;
  const role = element.matches(layout.user) ? 'user' : 'assistant';
  const place = read(layout.position)?.match(/\d+$/)?.[0];
  return {
    role,
    text: chatTextOf(site, element, role === 'user' ? layout.userText : layout.assistantText),
    id: read(layout.id)?.replace(layout.id?.prefix ?? '', ''),
    position: place ? Math.max(0, Number(place) - (layout.position?.first ?? 0)) : undefined,
  };
}

function shownMessages(site: ChatSite, selector: string): Element[] {
  return visibleMatches(site, selector).filter((element) => !element.closest(anyOf(site.reports)));
}

function layoutOf(site: ChatSite): ChatMarkup | undefined {
  const found = site.layouts.map(
    ({ user, assistant }) =>
      2 * Math.sign(shownMessages(site, user).length) + Math.sign(shownMessages(site, assistant).length),
  );
  return found.some(Boolean) ? site.layouts[found.indexOf(Math.max(...found))] : undefined;
}

/** The elements of the messages that are in the page now, in order. */
export function messageElements(site: ChatSite): Element[] {
  const layout = layoutOf(site);
  return layout ? shownMessages(site, anyOf(layout.user, layout.assistant)) : [];
}

/** The first message that yields a turn. A prompt is preferred, because an answer's id may derive from its prompt's. */
export function firstReadable(site: ChatSite): Element | undefined {
  const layout = layoutOf(site);
  const filled = messageElements(site).filter((element) => layout && messageOf(site, layout, element).text);
  return filled.find((element) => element.matches(anyOf(layout?.user))) ?? filled[0];
}

export function isStreaming(site: ChatSite): boolean {
  return visibleMatches(site, anyOf(site.streaming, ...site.stop)).length > 0;
}

/** The chat box, and not one in which an earlier message is edited. */
export function composerOf(site: ChatSite): Element | undefined {
  return site.composer.map((selector) => visibleMatches(site, selector).at(-1)).find(Boolean);
}

function namingOf({ id }: ChatMarkup, messages: ShownMessage[]): TurnIdSource {
  return id && messages.some((message) => message.id) ? id.of : 'text';
}

/** Whether the chat may go on beyond the page's first and last messages. */
function edgesOf(site: ChatSite, layout: ChatMarkup, elements: Element[], messages: ShownMessage[]) {
  const last = elements.at(-1);
  if (!site.unloads || !last) return { lacksStart: false, gapAfter: false, isAtEnd: true, fromEnd: undefined };
  const scroller = scrollerOf(last);
  const { above, below } = scrollRoomIn(scroller);
  const spaceAfter = bottomOf(scroller) + below - last.getBoundingClientRect().bottom;
  const [position, lastPosition = 0] = [messages[0]?.position, messages.at(-1)?.position];
  const isFirst = position === 0 && lastPosition + 1 < (layout.position?.shiftsFrom ?? Number.POSITIVE_INFINITY);
  // A site that numbers its turns, but shows neither numbers nor ids, is using older markup that never unloaded any.
  const isAllThere = layout.position && position === undefined && !messages.some(({ id }) => id);
  return {
    lacksStart: !isFirst && !isAllThere && ((position ?? 0) > 1 || (above > 0 && site.unloads === 'turns')),
    fromEnd: below,
    // Sites leave up to a screen free under the last message. More than that stands in for unloaded turns.
    gapAfter: below > 0 && spaceAfter > scroller.clientHeight * 1.5,
    isAtEnd: below < scroller.clientHeight / 2,
  };
}

export function readChat(site: ChatSite, elements: Element[]): ChatSnapshot {
  const layout = layoutOf(site);
  if (!layout) return { run: { turns: [] }, prompts: 0, answers: 0 };
  const messages = elements.map((element, at) => ({
    ...messageOf(site, layout, element),
    isAfterGap: site.unloads === 'turns' && hasGapBetween(elements[at - 1], element),
  }));
  const { lacksStart, gapAfter, isAtEnd, fromEnd } = edgesOf(site, layout, elements, messages);
  const naming = namingOf(layout, messages);
  const streams = isStreaming(site);
  const turns = turnsOf(messages, { naming, isStreaming: streams, lacksStart, unloadsText: site.unloads === 'text' });
  const count = (wanted: ShownMessage['role']): number =>
    messages.filter(({ role, text }) => role === wanted && text).length;
  return {
    run: {
      turns,
      gapAfter,
      toEnd: !gapAfter && (isAtEnd || streams),
      madeUpIds: naming === 'text' ? 'text' : undefined,
    },
    prompts: count('user'),
    answers: count('assistant'),
    fromEnd,
  };
}
