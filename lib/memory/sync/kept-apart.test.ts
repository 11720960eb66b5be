import { expect, it } from 'vitest';
import { assistant, chat, day, page, today, user } from '../../../tests/support/memory';
import { pairedDevices, settle, testPlace } from '../../../tests/support/sync';
import { printsOf } from '../../core/turns/prints';

const two = () => pairedDevices(testPlace(), [{ name: 'Desk' }, { name: 'Travel' }]);
const exchange = (topic, ago) =>
  [
    user(topic, `What should I know about the ${topic}?`),
    assistant(`${topic}:a`, `The ${topic} is best left alone.`),
  ].map((turn) => ({ ...turn, at: today - ago * day }));
const textsOf = (turns) => turns.map(({ text }) => text);

it('keeps out on every device what was said in a pause or forgotten on one', async () => {
  const [desk, travel] = await two();
  const [kept, paused, regretted] = [exchange('kettle', 9), exchange('lump', 7), exchange('quarrel', 5)];
  await desk.memory.sources.remember([
    chat([...kept, ...regretted], { at: today - 5 * day }),
    { kind: 'paused', conversation: 'c', prints: printsOf(paused), at: today - 7 * day },
  ]);
  await settle([desk, travel]);
  const period = { from: today - 6 * day, to: today - 4 * day };
  await desk.memory.forgetting.forgetPart([await desk.idOf('quarrel')], period);
  await travel.memory.sources.pin(await travel.idOf('kettle'), 'best left alone');
  await settle([desk, travel]);

  await travel.memory.sources.remember([chat([...kept, ...paused, ...regretted], { at: travel.now(), toEnd: true })]);
  await settle([desk, travel]);
  for (const device of [desk, travel]) expect(textsOf((await device.sources())[0].turns)).toEqual(textsOf(kept));
});

it('keeps both texts that two devices read at one address, until one of them is forgotten', async () => {
  const [desk, travel] = await two();
  const essays = ['Otters hold hands while they sleep.', 'Ravens bring gifts to their feeders.'];
  await desk.memory.sources.remember([page('daily', essays[0], { at: today - 2 * day })]);
  await travel.memory.sources.remember([page('daily', essays[1], { at: today - day })]);
  await settle([desk, travel], 3);
  for (const device of [desk, travel]) expect((await device.texts()).sort()).toEqual(essays);

  await travel.memory.forgetting.forget([await travel.idOf('Otters')]);
  await settle([desk, travel]);
  for (const device of [desk, travel]) expect(await device.texts()).toEqual([essays[1]]);
});
