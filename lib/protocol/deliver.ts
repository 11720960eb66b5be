import { browser } from 'wxt/browser';
import type { Route, RouteInput, RouteOutput } from './routes';
import { RouteRefusal, send } from './send';

const firstDelayMs = 500;
const longestDelayMs = 60_000;

/** True in a script that an update of the extension left behind in an open page. It can no longer send messages. */
export function isOrphaned(): boolean {
  return !browser.runtime?.id;
}

/**
 * Sends the message again, with growing delays, until the background answers. Resolves to undefined if the background
 * refuses it or this script is orphaned.
 */
export async function deliver<R extends Route>(route: R, input: RouteInput<R>): Promise<RouteOutput<R> | undefined> {
  for (let delay = firstDelayMs; !isOrphaned(); delay = Math.min(delay * 2, longestDelayMs)) {
    try {
      return await send(route, input);
    } catch (error) {
      if (error instanceof RouteRefusal) break;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return undefined;
}
