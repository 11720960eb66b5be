import { browser } from 'wxt/browser';
import { askAgainIfLost } from '../platform/firefox';
import type { Output, Route, RouteInput, RouteReply } from './routes';

/** The background will never accept this message, so there is no point in sending it again. */
export class RouteRefusal extends Error {}

/** Calls a route of the background, and throws the route's error. */
export async function send<R extends Route>(route: R, input: RouteInput<R>): Promise<Output<R>> {
  const ask = (): Promise<RouteReply<Output<R>> | undefined> => browser.runtime.sendMessage({ route, input });
  // The panel asks this as it opens, and has no button to ask again.
  const reply = await (route === 'tabStatus' ? askAgainIfLost(ask) : ask());
  if (!reply) throw new Error('Throughline did not answer. Try again.');
  if ('error' in reply) throw reply.refused ? new RouteRefusal(reply.error) : new Error(reply.error);
  return reply.value;
}
