import { catchUp, storedIn } from '../../scripts/node/memory';
import { assistant, chat, day, page, testMemory, today, user } from './memory';

const bread = 'A sourdough starter needs rye flour. Feed the sourdough starter with rye flour daily.';
const kyoto = 'Many temples in Kyoto open early. Autumn foliage draws visitors to Kyoto temples for autumn foliage.';

/** Sample sources on two topics, from last week. */
export const baking = (name, more = '', age = 8) =>
  page(name, `${bread} ${more}`, { title: name, at: today - age * day });
export const travel = (name, more = '', age = 7) =>
  page(name, `${kyoto} ${more}`, { title: name, at: today - age * day });
export const bakingChat = (said, age = 6) =>
  chat([user('1', `${said} How do I feed a sourdough starter with rye flour?`), assistant('2', bread)], {
    title: 'asked',
    at: today - age * day,
  });

export async function mapped(captures) {
  const made = await testMemory();
  const { memory } = made;
  await memory.sources.remember(captures);
  await catchUp(memory);
  const ids = Object.fromEntries((await storedIn(memory)).map(({ title, id }) => [title, id]));
  return { ...made, ids, topicOf: (title) => memory.graph.topics.of(ids[title]) };
}
