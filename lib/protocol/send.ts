import { browser } from 'wxt/browser';
import { askAgainIfLost } from '../platform/firefox';
import type { Route, RouteInput, RouteOutput, RouteReply } from './routes';

/** The background will never accept this message, so there is no point in sending it again. */
export class RouteRefusal extends Error {}

/** Calls a route of the background, and throws the route's error. */
export async function send<R extends Route>(route: R, input: RouteInput<R>): Promise<RouteOutput<R>> {
  const ask = (): Promise<RouteReply<RouteOutput<R>> | undefined> => browser.runtime.sendMessage({ route, input });
  // The panel sends `tabStatus` as it opens, and the user could not retry it.
  const reply = await (route === 'tabStatus' ? askAgainIfLost(ask) : ask());
  if (!reply) throw new Error('Throughline did not answer. Try again.');
  if ('error' in reply) throw reply.refused ? new RouteRefusal(reply.error) : new Error(reply.error);
  return reply.value;
}
