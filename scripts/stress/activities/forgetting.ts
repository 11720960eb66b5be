import { randomUUID } from 'node:crypto';
import { quoteItem } from '../../../lib/core/item';
import { clipboard } from '../../../lib/core/sharing/policy';
import { type Change, type Item, isKeptSource, type KeptSource } from '../model';
import { chatCapture, newChat, newPage, titleOf, turnOf } from '../samples';
import type { Activity, Trial } from '../trial';
import { remember } from './steps';

/** Sources beyond this many are forgotten, so that a late round costs no more than an early one. */
const mostKept = 200;

async function forget(trial: Trial, items: Item[]): Promise<{ undo: string }> {
  const rowIds = await Promise.all(items.map((item) => trial.rowIdOf(item)));
  const changes = items.map((item): Change => [item, undefined]);
  return trial.model.change(changes, () => trial.engine.forgetting.sources(rowIds));
}

/** Puts its words into the activity log. */
async function release({ engine }: Trial, { mark }: Item): Promise<void> {
  const items = (await engine.data.allAbout(mark, 1)).cards.map((card) => quoteItem(card, card.matches[0]));
  await engine.sharing.release({ id: randomUUID(), destination: clipboard, way: 'panel', items });
}

/** A chat's first exchange was said in a second of its own, long ago. That second is forgotten, with the title, and the whole chat is delivered again. */
async function forgetPeriod({ engine, model }: Trial): Promise<void> {
  const [item, early, now] = [model.newItem<KeptSource>(), { mark: model.newMark() }, Date.now()];
  const from = Date.UTC(2020, 0) + model.items.size * 1_000;
  const later = [2, 3].map((place) => turnOf(item, place, now));
  const left: KeptSource = { kind: 'chat', title: '', turns: later, visits: [now], pins: [] };
  const whole = { ...left, title: titleOf(early), turns: [turnOf(early, 0, from), turnOf(early, 1, from), ...later] };
  const deliver = (): Promise<unknown> => engine.sources.remember([chatCapture(item, whole, 0)]);
  await model.change([[item, whole]], deliver);
  await model.change([[item, left]], () => engine.forgetting.listed({ period: { from, to: from + 1_000 } }));
  model.noteForgotten(early.mark);
  await deliver();
}

export const forgetting: Activity = async (trial) => {
  const { engine, model } = trial;
  await remember(trial, [newChat(model), newPage(model, 1)]);
  const surplus = [...model.items.values()].filter(isKeptSource).length - mostKept;
  if (surplus > 0) await forget(trial, model.pick(surplus, isKeptSource));
  return async () => {
    for (const item of model.pick(1, isKeptSource)) {
      await release(trial, item);
      await forget(trial, [item]);
      await remember(trial, [], [item]);
    }
    for (const item of model.pick(1, isKeptSource)) {
      const before = item.promised;
      const { undo } = await forget(trial, [item]);
      await model.change([[item, before]], () => engine.forgetting.undo(undo));
    }
    await forgetPeriod(trial);
  };
};
