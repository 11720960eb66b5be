import { expect, it } from 'vitest';
import { catchUp } from '../../../scripts/node/memory';
import { backUpOf, device } from '../../../tests/support/backup';
import { assistant, chat, day, page, today, user } from '../../../tests/support/memory';
import { keepRecoveryKey } from './kept-secret';

const said = (name, text) =>
  chat([user('1', text), assistant('2', 'Noted.')], { conversation: `chat.example:${name}` });
const kept = said('kept', 'I live in Porto. I am a vegetarian.');
const gone = [said('gone', 'I am allergic to peanuts. I work at Zyxon.'), page('clinic', 'Visiting hours.')];

async function afterForgetting() {
  const old = await device([kept, ...gone]);
  const { memory } = old;
  const factOf = (slot) => memory.profile.facts().find((fact) => fact.slot === slot).id;
  await memory.profile.correct({ action: 'reject', factId: factOf('diet') });
  await memory.sharing.markFact(factOf('city'), { neverShare: true });
  const marksBefore = Object.keys(memory.sharing.rules.facts);
  await memory.sharing.markFact(factOf('allergy'), { neverShare: true });
  await memory.profile.correct({ action: 'reject', factId: factOf('employer') });
  const earlier = await old.backUp();
  const ids = [await old.idOf('peanuts'), await old.idOf('Visiting')];
  const digests = await Promise.all(ids.map(async (id) => (await memory.sources.read(id)).digest));
  const aliases = await memory.store.read('aliases', await memory.store.keys('aliases'));
  await memory.forgetting.forget(ids);
  const traces = [
    ...digests,
    ...aliases.filter(({ digest }) => digests.includes(digest)).map(({ name }) => name),
    ...Object.keys(memory.sharing.rules.facts).filter((key) => !marksBefore.includes(key)),
    ...memory.profile.corrections().flatMap(({ meaning }) => (meaning.slot === 'employer' ? meaning.terms : [])),
  ].map(String);
  const secret = await keepRecoveryKey(memory.store);
  return { earlier, traces, secret, whole: await old.backUp(), plain: await backUpOf(memory, { sealedBy: secret }) };
}
const { earlier, traces, secret, whole, plain } = await afterForgetting();

it('leaves no digest of what was forgotten readable in a plain backup', () => {
  expect(traces.length).toBeGreaterThan(4);
  expect(traces.filter((trace) => !whole.includes(trace))).toEqual([]);
  expect(traces.filter((trace) => plain.includes(trace))).toEqual([]);
});

it('restores without the key, and what the user said of the rest still holds', async () => {
  const { memory, restore } = await device();
  expect(await restore(plain)).toMatchObject({ added: 1, isPartlySealed: true });
  await catchUp(memory);
  const facts = memory.profile.facts();
  expect(facts.map(({ slot }) => slot)).toEqual(['city']);
  const [labels] = await memory.sharing.labelsOf([{ key: 'k', label: '', text: 'Porto', sourceIds: [] }]);
  expect(labels.neverShare).toBe(true);
});

it.each([
  ['the recovery key, as it was copied down', secret.recoveryKey.toLowerCase().replaceAll('-', ' '), undefined],
  ['the secret that the memory keeps', '', secret],
])('keeps what was forgotten out of a later restore, by %s', async (_, typed, keptSecret) => {
  const { restore, texts } = await device();
  expect((await restore(plain, typed, { kept: keptSecret })).isPartlySealed).toBeUndefined();
  await restore(earlier);
  expect((await texts()).join()).not.toMatch(/peanuts|Visiting/);
});

it('names a wrong key', async () => {
  await expect((await device()).restore(plain, 'ABCD')).rejects.toThrow('The recovery key is wrong');
});

it('seals the prints of forgotten and paused turns, and with the key they keep those turns out again', async () => {
  const turns = ['Herons.', 'Storks.'].map((text, at) => ({ ...user(`${at}`, text), at: today - (9 - at) * day }));
  const { memory, backUp, idOf } = await device([chat(turns, { whole: true })]);
  const before = await backUp();
  await memory.forgetting.forgetPart([await idOf('Herons')], { from: 0, to: turns[0].at + 1 });
  await memory.sources.remember([{ kind: 'paused', conversation: 'c', prints: [1_234_567_891], at: today }]);
  const prints = [...(await memory.sources.read(await idOf('Storks'))).trims[0].prints, 1_234_567_891].map(String);
  const key = await keepRecoveryKey(memory.store);
  const [open, file] = [await backUp(), await backUpOf(memory, { sealedBy: key })];
  expect(prints.length).toBeGreaterThan(1);
  expect(prints.filter((print) => open.includes(print) && !file.includes(print))).toEqual(prints);
  const fresh = await device();
  await fresh.restore(file, key.recoveryKey);
  await fresh.restore(before);
  expect(await fresh.texts()).toEqual(['Storks.']);
  const again = await fresh.backUp();
  expect(prints.filter((print) => again.includes(print))).toEqual(prints);
});
