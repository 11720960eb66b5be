import { browser } from 'wxt/browser';
import type { Frame } from '../platform/tabs';
import type { PageSign } from '../sites/site-rules';
import type { PageDraft } from './drafts';
import type { Extracted } from './extracted';
import type { FormRequests } from './forms';
import type { InsertPlace, InsertResult, RouteInput } from './routes';

/** The same requests, each of which resolves to undefined until its script is injected. */
type UntilInjected<Requests extends Record<string, (...args: never[]) => unknown>> = {
  [Name in keyof Requests]: (
    ...args: Parameters<Requests[Name]>
  ) => Promise<Awaited<ReturnType<Requests[Name]>> | undefined>;
};

/** What the background and the panel may ask of the script in a page. */
export type PageRequests = UntilInjected<FormRequests> & {
  /** Whether this frame shows a form that the top frame's script cannot reach, and why. */
  formOutOfReach(): Promise<'sandboxed' | 'foreign' | undefined>;
  rulesChanged(): Promise<void>;
  describe(): Promise<{ sign?: PageSign; hasTextBox: boolean; isPdf: boolean }>;
  readPage(): Promise<(Extracted & { readAt: string }) | undefined>;
  readChat(): Promise<Omit<RouteInput<'captureChat'>, 'at'> | undefined>;
  /** Whether the scrolling has begun. */
  captureWholeChat(): Promise<boolean | undefined>;
  readSelection(): Promise<string>;
  /** The box that last had the caret in this frame, or with `ofChat` the chat's own. */
  findBox(
    ofChat: boolean,
  ): Promise<{ focusedAt: number; origin: string; refusal?: string; ofChat: boolean } | undefined>;
  readDraft(ofChat: boolean): Promise<PageDraft | undefined>;
  insert(insertion: { text: string; place?: InsertPlace; ofChat?: boolean }): Promise<InsertResult>;
  /** Inserts the block into the message whose Send is held under this ticket. Fails if the message has gone out. */
  addToSend(ticket: string, block: string): Promise<InsertResult | undefined>;
};

type Request = { request: keyof PageRequests; args: unknown[] };

/**
 * Sends a request to a frame's content script. Resolves to undefined if no script listens, as on the browser's own
 * pages, or if it failed.
 */
export async function askPage<Name extends keyof PageRequests>(
  { tabId, ...frame }: Frame,
  request: Name,
  ...args: Parameters<PageRequests[Name]>
): Promise<Awaited<ReturnType<PageRequests[Name]>> | undefined> {
  const reply = await browser.tabs.sendMessage(tabId, { request, args }, frame).catch(() => undefined);
  return reply?.value;
}

export function answerRequests(answers: PageRequests, signal: AbortSignal): void {
  const listener = ({ request, args }: Request, _sender: unknown, reply: (answer: unknown) => void): true => {
    (answers[request] as (...given: unknown[]) => Promise<unknown>)(...args).then(
      (value) => reply({ value }),
      () => reply({}),
    );
    return true;
  };
  const { onMessage } = browser.runtime;
  onMessage.addListener(listener);
  signal.addEventListener('abort', () => browser.runtime?.id && onMessage.removeListener(listener));
}
