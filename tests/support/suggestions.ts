import { blockOf } from '../../lib/core/suggestions/block';
import { catchUp } from '../../scripts/node/memory';
import { chat, day, testMemory, today, user } from './memory';

/** A chat of the user's own turns, named after its first. */
export const said = (texts, age = 1) =>
  chat(
    [texts].flat().map((text, at) => user(`${at}`, text)),
    { conversation: [texts].flat()[0].slice(0, 100), at: today - age * day },
  );

export async function suggesting(captures, models) {
  const opened = await testMemory(models);
  await opened.memory.sources.remember(captures);
  await catchUp(opened.memory);
  const suggest = (text, { turns = [], chat, ...more } = {}) =>
    opened.memory.suggester.suggest({ draft: { text, turns, chat }, budget: 4000, ...more });
  const block = async (...request) => blockOf((await suggest(...request)).items.filter(({ withheld }) => !withheld));
  return { ...opened, suggest, block };
}
