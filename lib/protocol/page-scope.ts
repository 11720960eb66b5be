import type { ChatWatcher } from '../chats/watch-chat';
import type { Caret } from '../editors/caret';
import type { Extract } from '../pages/extracted';
import type { InsertResult, Place } from './routes';

type PageScope = {
  stop?: () => void;
  extract?: Extract;
  watchChat?: (signal: AbortSignal) => ChatWatcher;
  insertInto?: (caret: Caret, text: string, place: Place) => Promise<InsertResult>;
};

// A symbol, because an element's id would shadow a named global.
const key = Symbol.for('throughline');
const world = globalThis as { [key]?: PageScope };
world[key] ??= {};

/** Where the extension's scripts in one frame meet. It lies in their isolated world, out of the page's sight. */
export const pageScope: PageScope = world[key];
