import { setTimeout as sleep } from 'node:timers/promises';
import { saveNote, submitCapture } from '../../../cli/browser/control';
import { budgets } from '../../../lib/core/storage-budget';
import { isKeptSource, type KeptSource } from '../model';
import { chatCapture, grown, newChat, newPage, type Sample, several, textOf, titleOf } from '../samples';
import type { Activity, Trial } from '../trial';
import { remember, together, until } from './steps';

const shortenedPerRound = 4;

function saveNewNote({ model, browser }: Trial): Promise<void> {
  const [item, at] = [model.newItem<KeptSource>(), { after: Date.now() }];
  const text = textOf(item, 1);
  const note: KeptSource = { kind: 'note', title: '', turns: [{ author: 'self', text, at }], visits: [at], pins: [] };
  return model.change([[item, note]], () => saveNote(browser, text));
}

/** The capture holds the new exchange and the one before it, as a page that has unloaded the rest would. */
function growChats({ model, browser }: Trial): Promise<void>[] {
  const chats = model.pick(2, (item) => isKeptSource(item) && item.origin?.capture?.kind === 'chat');
  return chats.filter(isKeptSource).map((item) => {
    const [, longer] = grown(item, item.promised);
    return model.change([[item, longer]], () =>
      submitCapture(browser, chatCapture(item, longer, longer.turns.length - 4)),
    );
  });
}

export const capture: Activity = async (trial) => {
  await remember(trial, [newChat(trial.model)]);
  return () => together([...several(2, () => saveNewNote(trial)), ...growChats(trial)]);
};

export const batches: Activity = async (trial) => () =>
  remember(
    trial,
    several(4, () => newChat(trial.model)),
    trial.model.pick(4, ({ origin, wasKept }) => wasKept && origin?.capture),
  );

export const embedding: Activity = async (trial) => {
  await remember(trial, [newPage(trial.model, 1)]);
  await until(async () => !['idle', 'loading'].includes((await trial.engine.work.status()).model.state));
  await remember(
    trial,
    several(3, () => newPage(trial.model, 14)),
  );
  return () => sleep(100);
};

/** Each call writes a segment, and every eighth segment starts a merge. */
export const compaction: Activity = async (trial) => async () => {
  for (let call = 0; call < 4; call++) await remember(trial, [newPage(trial.model, 0)]);
};

/** Greetings that fill the smallest budget, and get no vectors. */
async function fillBudget(trial: Trial): Promise<void> {
  const { engine, model } = trial;
  const ballast = several(2, (): Sample => {
    const [item, at] = [model.newItem<KeptSource>(), Date.now()];
    const turns = several(budgets.least / 2, () => ({ author: 'assistant', text: 'Hello!', at }) as const);
    const chat: KeptSource = { kind: 'chat', title: titleOf(item), turns, visits: [at], pins: [] };
    item.origin = { capture: chatCapture(item, chat, 0) };
    model.fixed.add(item);
    return [item, chat];
  });
  await remember(trial, ballast);
  for (const [item, chat] of ballast) {
    const rowId = await trial.rowIdOf(item);
    await model.change([[item, { ...chat, neverShorten: true }]], () => engine.storage.setNeverShorten(rowId, true));
  }
}

/** Each step sets the budget one passage too low, and so shortens one source. */
export const metabolism: Activity = async (trial) => {
  const { engine, model } = trial;
  if (model.fixed.size === 0) await fillBudget(trial);
  await remember(
    trial,
    several(shortenedPerRound, () => newPage(model, 14)),
  );
  // A source is shortened only once it has been read for facts and subjects.
  const isRead = async (): Promise<boolean> => (await engine.storage.report(0)).fading.length >= shortenedPerRound;
  await until(isRead);
  return async () => {
    await engine.storage.configure({ budget: (await engine.work.status()).passages - 1, agreed: true });
    await engine.storage.shortenNext();
  };
};
