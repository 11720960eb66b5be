import { browser } from 'wxt/browser';
import { reportIdOf } from '../chats/turns';
import type { Capture, CapturedTurn } from '../memory/capture';
import { keepTurns } from '../memory/ingest/keep-turns';

export const withheldPrefix = 'withheld:';
const keyOf = (conversation: string): string => `${withheldPrefix}${conversation}`;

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

export async function isReportWithheld(conversation: string, title: string): Promise<boolean> {
  return (await withheldIn(conversation)).has(reportIdOf(title));
}

/** Nothing, for a chat whose every turn is withheld. */
export async function withoutWithheldTurns(capture: Capture): Promise<Capture | undefined> {
  if (capture.kind !== 'chat') return capture;
  const withheld = await withheldIn(capture.conversation);
  const isWithheld = (turn: CapturedTurn | undefined): boolean => withheld.has(turn?.id ?? '');
  // Where an answer has an id of its own, that was not known when its prompt was withheld.
  const answers = capture.turns.filter((turn, at) => turn.author === 'assistant' && isWithheld(capture.turns[at - 1]));
  const further = answers.filter((turn) => !isWithheld(turn)).map(({ id }) => id);
  if (further.length) await withholdTurns(capture.conversation, further);
  return keepTurns(capture, (turn) => !isWithheld(turn) && !answers.includes(turn));
}
