import { browser } from 'wxt/browser';
import type { Capture } from '../memory/capture';

const keyOf = (conversation: string): string => `withheld:${conversation}`;

async function withheldIn(conversation: string): Promise<Set<string>> {
  const key = keyOf(conversation);
  return new Set((await browser.storage.session.get<Record<string, string[]>>(key))[key]);
}

/** Keeps turns that appeared during a pause from being captured, in any tab, until the browser quits. */
export async function withholdTurns(conversation: string, ids: string[]): Promise<void> {
  await navigator.locks.request('withheld-turns', async (): Promise<void> => {
    const withheld = (await withheldIn(conversation)).union(new Set(ids));
    await browser.storage.session.set({ [keyOf(conversation)]: [...withheld] });
  });
}

/** Nothing, for a chat whose every turn is withheld. */
export async function withoutWithheldTurns(capture: Capture): Promise<Capture | undefined> {
  if (capture.kind !== 'chat') return capture;
  const withheld = await withheldIn(capture.conversation);
  const turns = capture.turns.filter(({ id }) => !withheld.has(id));
  return turns.length ? { ...capture, turns } : undefined;
}
