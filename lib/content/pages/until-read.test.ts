import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { untilRead } from './until-read';

let frame: EventTarget;
let page: EventTarget & { visibilityState: DocumentVisibilityState };
let selection: { isCollapsed: boolean };

beforeEach(() => {
  frame = new EventTarget();
  page = Object.assign(new EventTarget(), { visibilityState: 'visible' as const });
  selection = { isCollapsed: true };
  vi.useFakeTimers();
  vi.stubGlobal('document', page);
  vi.stubGlobal('addEventListener', frame.addEventListener.bind(frame));
  vi.stubGlobal('getSelection', () => selection);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function fire(type: string, isTrusted: boolean): void {
  const facts = { isTrusted: { value: isTrusted }, timeStamp: { value: Date.now() } };
  frame.dispatchEvent(Object.defineProperties(new Event(type), facts));
}

function show(state: DocumentVisibilityState): void {
  page.visibilityState = state;
  page.dispatchEvent(new Event('visibilitychange'));
}

/** Returns a function that lets time pass, and tells whether the page then counts as read. */
function watch(byDwelling: boolean = true): (ms: number) => Promise<boolean> {
  let isRead = false;
  void untilRead(new AbortController().signal, byDwelling).then(() => {
    isRead = true;
  });
  return async (ms: number): Promise<boolean> => {
    await vi.advanceTimersByTimeAsync(ms);
    return isRead;
  };
}

it('counts only time in view, and sets no timer while hidden', async () => {
  const readAfter = watch();
  expect(await readAfter(3_000)).toBe(false);
  show('hidden');
  expect(vi.getTimerCount()).toBe(0);
  expect(await readAfter(60_000)).toBe(false);
  show('visible');
  expect(await readAfter(4_000)).toBe(true);
});

it('counts a scroll only right after the user’s own input', async () => {
  const readAfter = watch(false);
  fire('wheel', false);
  fire('scroll', true);
  fire('keydown', true);
  expect(await readAfter(5_000)).toBe(false);
  fire('scroll', true);
  expect(await readAfter(0)).toBe(false);
  fire('wheel', true);
  fire('scroll', true);
  expect(await readAfter(0)).toBe(true);
});

it('counts a selection that the user made, but not a click', async () => {
  const readAfter = watch(false);
  fire('pointerup', true);
  selection.isCollapsed = false;
  fire('pointerup', false);
  expect(await readAfter(0)).toBe(false);
  fire('pointerup', true);
  expect(await readAfter(0)).toBe(true);
});
