import { isEdit } from './caret';
import { isByUser } from './command';

export type UserWatch = {
  /** The user has pressed a key or clicked in the page, or has asked for another insertion. */
  isBusy(): boolean;
  stop<Result>(result: Result): Result;
};

// Each insertion runs in a fresh copy of this script. They share a global object, which the page cannot see.
const latest = Symbol.for('throughline.insertion');
const world = globalThis as { [latest]?: AbortController };

/** Watches for input by the user, so that their changes are never mistaken for the editor's and reversed. */
export function watchUser(): UserWatch {
  world[latest]?.abort();
  const watch = new AbortController();
  world[latest] = watch;
  const { signal } = watch;
  function hear(event: Event): void {
    if (isByUser(event) && (event.type !== 'keydown' || isEdit(event))) watch.abort();
  }
  for (const type of ['keydown', 'beforeinput', 'pointerdown', 'paste', 'cut', 'drop']) {
    addEventListener(type, hear, { signal, capture: true, passive: true });
  }
  return {
    isBusy: (): boolean => signal.aborted,
    stop<Result>(result: Result): Result {
      watch.abort();
      return result;
    },
  };
}
