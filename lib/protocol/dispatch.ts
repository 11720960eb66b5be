import * as v from 'valibot';
import type { Browser } from 'wxt/browser';
import { isShownDocument } from '../platform/extension';
import { type Route, type RouteInput, type RouteOutput, type RouteReply, routes } from './routes';

/** The page that a content script runs in, as the browser reports it. */
export type SendingPage = { tabId: number; documentId: string; url: string; inView: boolean };

/**
 * The extension's own id and origin. Firefox makes up the origin at installation, so it does not follow from the id.
 */
type ExtensionIdentity = { id: string; origin: string };

type KnownSender = { kind: 'extension' } | { kind: 'content'; page: SendingPage };

export type Handlers = {
  [R in Route]: (typeof routes)[R]['from'] extends 'content'
    ? (input: RouteInput<R>, page: SendingPage) => Promise<RouteOutput<R>>
    : (input: RouteInput<R>) => Promise<RouteOutput<R>>;
};

const Envelope = v.object({ route: v.picklist(Object.keys(routes) as Route[]), input: v.optional(v.unknown()) });

function identify(sender: Browser.runtime.MessageSender, home: ExtensionIdentity): KnownSender | undefined {
  const { id, origin, url, tab, frameId, documentId } = sender;
  if (id !== home.id || !origin || frameId || tab?.incognito) return undefined;
  if (origin === home.origin) return url?.startsWith(`${origin}/`) ? { kind: 'extension' } : undefined;

  // `sender.url` stays as the document first loaded; the tab's address follows in-app navigation.
  if (frameId !== 0 || !documentId || !isShownDocument(sender) || tab?.id === undefined) return undefined;
  if (!tab.url || !/^https?:/.test(origin) || new URL(tab.url).origin !== origin) return undefined;
  // Firefox gives the origin of the document that the frame holds now, which need not be the one that sent.
  if (!url || new URL(url).origin !== origin) return undefined;
  const [address = ''] = tab.url.split(/#?:~:/);
  return { kind: 'content', page: { tabId: tab.id, documentId, url: address, inView: tab.active } };
}

function describeIssue(route: Route, issue: v.BaseIssue<unknown>): string {
  const isOwnSentence = issue.message.endsWith('.');
  return isOwnSentence ? issue.message : `Bad ${v.getDotPath(issue) ?? 'input'} for ${route}. ${issue.message}.`;
}

/** Authorises a message by what the browser says of its sender, checks its shape, and runs its handler. */
export async function dispatch(
  handlers: Handlers,
  message: unknown,
  from: Browser.runtime.MessageSender,
  home: ExtensionIdentity,
): Promise<RouteReply<unknown>> {
  const envelope = v.safeParse(Envelope, message);
  if (!envelope.success) return { error: 'The message names no known route.', refused: true };
  const { route } = envelope.output;
  const sender = identify(from, home);
  if (sender?.kind !== routes[route].from) return { error: `This sender may not use ${route}.`, refused: true };
  const input = v.safeParse(routes[route].input, envelope.output.input, { abortEarly: true });
  if (!input.success) return { error: describeIssue(route, input.issues[0]), refused: true };

  const handler = handlers[route] as (input: unknown, page?: SendingPage) => Promise<unknown>;
  try {
    return { value: await handler(input.output, sender.kind === 'content' ? sender.page : undefined) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error), refused: false };
  }
}
