import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { catchUp, storedIn } from '../../../../scripts/node/memory';
import { nodeModels } from '../../../../scripts/node/models';
import { assistant, chat, user } from '../../../../tests/support/memory';
import { said, suggesting } from '../../../../tests/support/suggestions';
import { everything } from '../../../../tests/support/training';
import { factItem } from '../../../core/item';
import { mergeFactMarks } from '../../../core/sharing/fact-marks';
import { claimKey } from '../../../core/sharing/mark-ids';
import { BackupEntry } from '../../backup/entries';
import { correctFact } from '../../control/correct-fact';
import { draftExamples } from '../../training/training-set';
import { coverageOf, listedMarks } from './mark-coverage';
import { likenessOf, unknownMarks } from './marks';

const models = await nodeModels();
const destination = 'chat.example';
const [byStem, byMeaning, unrelated] = [
  'My peanut problem again.',
  'With your nut allergy, ask the kitchen.',
  'The ferry takes ninety minutes.',
];
const itemOf = (text) => ({ key: text, label: 'Note', text, sourceIds: [] });

async function reasonsIn(memory, texts = [byStem, byMeaning, unrelated]) {
  await memory.sharing.edit({ action: 'grant', destination, grant: everything });
  return (await memory.sharing.judge(destination, texts.map(itemOf))).map((verdict) => verdict?.reason);
}
const covered = ['never', 'never', undefined];
const free = [undefined, undefined, undefined];

async function told(text = 'I am allergic to peanuts.', more = [], given = models) {
  const opened = await suggesting([said(text, 5), ...more], given);
  const { memory } = opened;
  const [fact] = memory.profile.facts();
  return {
    ...opened,
    fact,
    mark: (neverShare = true) => memory.sharing.markFact(fact.id, { neverShare }),
    listed: () => listedMarks(memory.sharing.neverShare, memory.profile.facts()),
  };
}

it('withholds other words for a marked fact by every way out, until the mark is taken off', async () => {
  const { memory, mark } = await told();
  await mark();
  const items = [byStem, byMeaning, `${unrelated} ${byMeaning}`, 'pea\u200Bnut', unrelated].map(itemOf);
  const keys = items.map(({ key }) => key);
  for (const way of ['panel', 'shortcut', 'automatic', 'form', 'writer', 'tool', 'training']) {
    const { sent } = await memory.sharing.release({ id: way, destination, way, items, anyway: keys, clicked: keys });
    expect(sent.map(({ text }) => text)).toEqual([unrelated]);
  }
  await mark(false);
  expect(await reasonsIn(memory)).toEqual(free);
});

it('covers the diet that an illness calls for, and not the rest of the profile', async () => {
  const { memory, mark } = await told('I am coeliac.', [
    said(['I eat gluten-free food.', 'I live in Porto.', 'I have asthma.']),
  ]);
  await mark();
  const items = memory.profile.facts().map(factItem);
  const labels = await memory.sharing.labelsOf(items);
  expect(items.filter((_, at) => !labels[at].neverShare).map(({ text }) => text)).toEqual(['Porto', 'asthma']);
  expect(await reasonsIn(memory, ['Is there a gluten free bakery near the station?'])).toEqual(['never']);
});

it('keeps other words for it out of suggestions and the brief of a chat', async () => {
  const dinner = chat([user('1', 'Where should we eat in Leeds? The kitchen must handle my nut allergy.')], {
    conversation: 'dinner',
    title: 'Dinner in Leeds',
  });
  const { memory, mark, block } = await told(undefined, [dinner]);
  await reasonsIn(memory);
  const { digest } = (await storedIn(memory)).find(({ title }) => title === dinner.title);
  const leaving = async () => {
    const items = await memory.suggester.handover({ chat: digest, budget: 4000 });
    const { sent } = await memory.sharing.release({ id: crypto.randomUUID(), destination, way: 'panel', items });
    const offered = await block('What did I ask about the kitchen in Leeds?', { destination, asked: true });
    return [offered, JSON.stringify(sent)].map((text) => text.includes('nut allergy'));
  };
  expect(await leaving()).toEqual([true, true]);
  await mark();
  expect(await leaving()).toEqual([false, false]);
});

it('goes by a source’s title too', async () => {
  const { memory, mark, suggest } = await told(undefined, [
    chat([user('1', 'Which ferry goes to the island?')], { title: 'Travelling with a nut allergy' }),
  ]);
  await mark();
  await reasonsIn(memory);
  const { items } = await suggest('Which ferry did I ask about?', { destination, asked: true });
  expect(items.find(({ text }) => text.includes('ferry')).withheld).toEqual({ reason: 'never' });
});

it('keeps a paraphrase out of a training set', async () => {
  const { memory, mark } = await told(undefined, [said(['I live in Porto.', 'I am allergic to groundnuts.'])]);
  const examples = async () => JSON.stringify((await draftExamples(memory, everything, () => {})).examples);
  expect(await examples()).toContain('groundnuts');
  await mark();
  expect((await examples()).includes('groundnuts')).toBe(false);
});

describe.each([
  [
    'an edit',
    ({ memory, fact }) => correctFact(memory, { action: 'edit', factId: fact.id, claim: { ...fact, value: 'latex' } }),
  ],
  ['Not true', ({ memory, fact }) => correctFact(memory, { action: 'reject', factId: fact.id })],
])('after %s', (_, change) => {
  it('a mark holds, also through a restart', async () => {
    const opened = await told();
    await opened.mark();
    await change(opened);
    expect(await reasonsIn(await opened.reopen())).toEqual(covered);
    expect((await opened.listed())[0]).toMatchObject({ claim: { value: 'peanuts' }, isInProfile: false });
  });

  it('a mark that was stored without a likeness gains the same cover', async () => {
    const opened = await told();
    const { memory, fact } = opened;
    await change(opened);
    const facts = { [claimKey(fact)]: { neverShare: true }, [fact.id]: { neverShare: true } };
    await memory.sharing.amend((rules) => ({ ...rules, facts }));
    expect(await reasonsIn(memory)).toEqual(covered);
    await catchUp(memory);
    await memory.forgetting.forget(fact.evidence.map(({ sourceId }) => sourceId));
    expect(await reasonsIn(memory)).toEqual(covered);
    expect(await opened.listed()).toMatchObject([{ label: 'Allergy' }]);
  });
});

it('outlives its source without a readable word, travels in a backup, and can be removed and put back', async () => {
  const { memory, fact, mark, listed } = await told(undefined, [
    chat([assistant('1', byMeaning), assistant('2', unrelated)]),
  ]);
  await mark();
  await memory.forgetting.forget(fact.evidence.map(({ sourceId }) => sourceId));
  const { rules } = v.parse(BackupEntry, JSON.parse(JSON.stringify({ type: 'sharing', rules: memory.sharing.rules })));
  expect(JSON.stringify(rules)).not.toMatch(/peanut/i);
  const other = (await suggesting([], models)).memory;
  await other.sharing.edit({ action: 'merge', rules });
  expect(await reasonsIn(other)).toEqual(covered);

  const [{ id, ...shown }] = await listed();
  expect(shown).toEqual({ label: 'Allergy', isInProfile: false });
  const { passages } = await coverageOf([id], memory.sharing.neverShare, [], memory);
  expect(passages.map(({ matches }) => matches[0].text)).toEqual([byMeaning]);
  const removed = await memory.sharing.removeMark(id);
  expect([await reasonsIn(memory), await listed()]).toEqual([free, []]);
  await memory.sharing.restoreMark(removed);
  expect(await reasonsIn(memory)).toEqual(covered);
});

it('lists and removes marks whose facts were gone before they had a likeness', async () => {
  const { memory, listed } = await told();
  await memory.sharing.amend((rules) => ({ ...rules, facts: { abc123: { neverShare: true, space: 'work' } } }));
  expect(await listed()).toEqual([{ id: unknownMarks, isInProfile: false }]);
  await memory.sharing.removeMark(unknownMarks);
  expect(memory.sharing.rules.facts).toEqual({ abc123: { space: 'work' } });
});

it('knows a phone number in any grouping, also once the user has removed it', async () => {
  const { memory } = await suggesting([], models);
  await correctFact(memory, { action: 'add', claim: { subject: 'self', slot: 'phone', value: '+351 912 345 678' } });
  const [{ id: factId }] = memory.profile.facts();
  await memory.sharing.markFact(factId, { neverShare: true });
  expect(await reasonsIn(memory, ['Ring 912345678.', 'Ring 912 000 111.'])).toEqual(['never', undefined]);
  await correctFact(memory, { action: 'reject', factId });
  expect(await reasonsIn(memory, ['Ring +351-912 345-678, please.', unrelated])).toEqual(['never', undefined]);
});

describe('a mark on a source', () => {
  it('covers its facts wherever they are told, also after Not true', async () => {
    const { memory, fact, reopen } = await told();
    await memory.sources.mark(fact.evidence[0].sourceId, { neverShare: true });
    expect(await reasonsIn(memory)).toEqual(covered);
    await correctFact(memory, { action: 'reject', factId: fact.id });
    const reopened = await reopen();
    for (const entry of reopened.index.entries()) entry.neverShare = undefined;
    expect(await reasonsIn(reopened)).toEqual(covered);
    await reopened.sources.mark((await storedIn(reopened))[0].id, { neverShare: false });
    expect(await reasonsIn(reopened)).toEqual(free);
  });

  it('outlives the source, without a readable word, and Undo leaves no second mark', async () => {
    const { memory, fact, listed, reopen } = await told(['I am allergic to peanuts.', 'I live in Porto.']);
    const [{ sourceId }] = fact.evidence;
    await memory.sources.mark(sourceId, { neverShare: true });
    await memory.forgetting.undo(await memory.forgetting.forget([sourceId]));
    expect(await listed()).toEqual([]);
    await catchUp(memory);
    await memory.forgetting.forget([sourceId]);
    await catchUp(memory);
    const reopened = await reopen();
    expect(await reasonsIn(reopened)).toEqual(covered);
    expect(await reasonsIn(reopened, ['As you are in Porto, walk.'])).toEqual(['never']);
    const vectors = Object.values(reopened.sharing.rules.facts).map(({ likeness }) => Object.keys(likeness.vectors));
    expect(vectors).toEqual([[models.embedder], [models.embedder]]);
    expect(JSON.stringify(reopened.sharing.rules)).not.toMatch(/peanut|porto/i);
  });

  it('on a site leaves only what is sensitive marked once a chat is forgotten', async () => {
    const turns = [user('1', 'I am allergic to peanuts.'), user('2', 'I live in Porto.')];
    const { memory } = await suggesting([chat(turns, { url: 'https://clinic.example/1' })], models);
    await memory.sharing.edit({ action: 'site', site: 'clinic.example', marks: { neverShare: true } });
    await memory.forgetting.forget((await storedIn(memory)).map(({ id }) => id));
    expect(await listedMarks(memory.sharing.neverShare, [])).toMatchObject([{ label: 'Allergy' }]);
  });

  it('lets nothing go until a marked site’s chat has been read for facts', async () => {
    const { memory } = await suggesting([], models);
    await memory.sharing.edit({ action: 'site', site: 'clinic.example', marks: { neverShare: true } });
    await memory.sources.remember([
      chat([user('1', 'I am allergic to peanuts.')], { url: 'https://clinic.example/1' }),
    ]);
    expect(await reasonsIn(memory)).toEqual(['unchecked', 'unchecked', 'unchecked']);
    await catchUp(memory);
    expect(await reasonsIn(memory)).toEqual(covered);
  });
});

describe('without the model', () => {
  it('withholds what it cannot compare, past any release, and recovers', async () => {
    const flaky = { ...models };
    const { memory, mark } = await told(undefined, [], flaky);
    flaky.embedQuery = () => Promise.reject(new Error('No model'));
    expect(await reasonsIn(memory)).toEqual(free);
    await mark();
    expect(await reasonsIn(memory)).toEqual(['never', 'unchecked', 'unchecked']);
    const request = { id: 'r', destination, way: 'panel', items: [itemOf(byMeaning)] };
    expect((await memory.sharing.release({ ...request, anyway: [byMeaning], clicked: [byMeaning] })).sent).toEqual([]);
    flaky.embedQuery = models.embedQuery;
    expect(await reasonsIn(memory)).toEqual(covered);
  });

  it('withholds what a slow one has not got to', async () => {
    const slow = { ...models };
    const { memory, mark } = await told(undefined, [], slow);
    await mark();
    const wait = new AbortController();
    slow.embedQuery = () => new Promise(() => wait.abort());
    expect(await memory.sharing.judge(destination, [itemOf(byMeaning)], wait.signal)).toEqual([
      { reason: 'unchecked' },
    ]);
  });

  it('goes by the sensitive kind in a language that it cannot read', async () => {
    const { memory, mark } = await told();
    await mark();
    expect(await reasonsIn(memory, ['落花生のアレルギーがあります。', '明日は雨です。'])).toEqual(['never', undefined]);
  });
});

it('merges two devices’ marks without losing a "never", a likeness or a vector', () => {
  const likeness = fc
    .dictionary(fc.constantFrom('a', 'b'), fc.constant('AB'))
    .map((vectors) => ({ ...likenessOf({ subject: 'self', slot: 'allergy', value: 'peanuts' }), vectors }));
  const marks = fc.oneof(
    fc.record({ neverShare: fc.boolean() }),
    fc.record({ neverShare: fc.constant(true), likeness }),
  );
  fc.assert(
    fc.property(marks, marks, (a, b) => {
      const both = mergeFactMarks(a, b);
      expect(both).toEqual(mergeFactMarks(b, a));
      expect(both.neverShare).toBe(a.neverShare || b.neverShare);
      expect(both.likeness?.vectors ?? {}).toEqual({ ...a.likeness?.vectors, ...b.likeness?.vectors });
    }),
    { seed: 13 },
  );
});
