import type { Extract } from '../../protocol/extracted';
import type { FormRequests } from '../../protocol/forms';

/** Higher layers add their own members to this interface with `declare module`. */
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

/**
 * The object through which the extension's scripts in one frame call each other. It is in their isolated world, which
 * the page cannot see.
 */
export const pageScope: PageScope = world[key];

/**
 * The top frame's `pageScope`, unless that frame has another origin. In Firefox only the top frame itself can see it.
 */
export function topScope(): PageScope | undefined {
  if (window === top) return pageScope;
  try {
    return (top as typeof world | null)?.[key];
  } catch {
    return undefined;
  }
}
