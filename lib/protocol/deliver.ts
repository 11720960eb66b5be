import { browser } from 'wxt/browser';
import type { Output, Route, RouteInput } from './routes';
import { RouteRefusal, send } from './send';

const firstDelayMs = 500;
const longestDelayMs = 60_000;

/** An update of the extension leaves its old scripts in open pages, cut off from it. */
export function isOrphaned(): boolean {
  return !browser.runtime?.id;
}

/** Sends the same message until the background answers it. Resolves to nothing if it never will. */
export async function deliver<R extends Route>(route: R, input: RouteInput<R>): Promise<Output<R> | undefined> {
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
