import type { Extract } from '../../protocol/extracted';
import type { FormRequests } from '../../protocol/forms';

/** A folder that shares something of its own adds it to this interface. */
export interface PageScope {
  stop?: () => void;
  extract?: Extract;
  /** The controls that the user has worked on, in this frame and those of its origin within it. */
  touched?: WeakSet<Element>;
  noteEntry?: (event: Event, control: Element | undefined) => void;
  forms?: FormRequests & { onEvent(event: Event, control: Element | undefined): void };
}

// A symbol, because an element's id would shadow a named global.
const key = Symbol.for('throughline');
const world = globalThis as { [key]?: PageScope };
world[key] ??= {};

/** Where the extension's scripts in one frame meet. It lies in their isolated world, out of the page's sight. */
export const pageScope: PageScope = world[key];

/** That of the top frame, unless it has another origin. In Firefox only the top frame itself can see it. */
export function topScope(): PageScope | undefined {
  if (window === top) return pageScope;
  try {
    return (top as typeof world | null)?.[key];
  } catch {
    return undefined;
  }
}
