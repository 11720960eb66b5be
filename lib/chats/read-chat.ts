import type { CapturedTurn } from '../memory/capture';
import { readableText } from '../pages/readable-text';
import { visibleCopy } from '../pages/visible-copy';
import type { ChatSite, Layout } from './chat-site';
import { type Message, turnsOf } from './turns';

const controls = 'button, [role="button"], .sr-only';

/** Reading is the costly step, and a streaming answer changes only one message of many. */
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

function shown(site: ChatSite, selector: string): Element[] {
  return outermost(document, selector).filter((element) => !element.closest(site.ignore) && isDrawn(element));
}

function textOf(site: ChatSite, message: Element, selectors: string[]): string {
  const raw = message.textContent;
  const known = lastRead.get(message);
  if (known?.raw === raw && known.text) return known.text;
  const parts = selectors.map((selector) => outermost(message, selector)).find((found) => found.length) ?? [message];
  const scratch = document.implementation.createHTMLDocument();
  const text = parts
    .filter(isDrawn)
    .map((part) => readableText(visibleCopy(part, scratch, { skip: `${controls}, ${site.ignore}` })))
    .filter(Boolean)
    .join('\n\n');
  lastRead.set(message, { raw, text });
  return text;
}

function messageOf(site: ChatSite, layout: Layout, element: Element): Message {
  const role = element.matches(layout.user) ? 'user' : 'assistant';
  const { promptId, position } = layout;
  const place = position && element.closest(position.on)?.getAttribute(position.attribute)?.match(/\d+$/)?.[0];
  return {
    role,
    text: textOf(site, element, role === 'user' ? layout.userText : layout.assistantText),
    id: (promptId && element.closest(`[${promptId}]`)?.getAttribute(promptId)) ?? undefined,
    position: place ? Number(place) : undefined,
  };
}

function layoutOf(site: ChatSite): Layout | undefined {
  return site.layouts.find(({ user, assistant }) => shown(site, `${user}, ${assistant}`).length);
}

/** The elements of the messages that are in the page now, in order. */
export function messageElements(site: ChatSite): Element[] {
  const layout = layoutOf(site);
  return layout ? shown(site, `${layout.user}, ${layout.assistant}`) : [];
}

export function isStreaming(site: ChatSite): boolean {
  return shown(site, site.streaming).length > 0;
}

/** The finished turns among `elements`. */
export function readTurns(site: ChatSite, elements: Element[]): CapturedTurn[] {
  const layout = layoutOf(site);
  if (!layout) return [];
  const messages = elements.map((element) => messageOf(site, layout, element));
  return turnsOf(messages, { isStreaming: isStreaming(site) });
}
