import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { catchUp } from '../../../scripts/node/memory';
import { chat, day, page, testMemory, today, user } from '../../../tests/support/memory';
import { factItem, quoteItem } from '../../core/item';
import { sensitiveKindsIn } from '../../core/sensitive-kinds';
import { correctFact } from '../control/correct-fact';
import { recall } from '../recall/recall';

const destination = 'chat.example';
const allowAll = { spaces: ['personal', 'work'], kinds: ['health', 'finance', 'contact', 'identifier'] };

async function filled() {
  const opened = await testMemory();
  const { memory } = opened;
  await memory.sources.remember([
    chat([
      user('1', 'I live in Porto.'),
      user('2', 'I am allergic to peanuts.'),
      user('3', 'Any satay without peanuts?'),
    ]),
    page('roadmap', 'The roadmap for the quarter.', { url: 'https://wiki.firm.example/roadmap' }),
  ]);
  await catchUp(memory);
  const fact = (value) => factItem(memory.profile.facts().find((each) => each.value === value));
  const quote = async (text) => {
    const [card] = (await recall({ text }, memory)).cards;
    return quoteItem(card, card.matches[0]);
  };
  const items = [fact('Porto'), fact('peanuts'), await quote('satay'), await quote('roadmap')];
  const reasons = async () => (await memory.sharing.judge(destination, items)).map((verdict) => verdict?.reason);
  const grant = (given) => memory.sharing.edit({ action: 'grant', destination, grant: given });
  const release = (more) => memory.sharing.release({ id: 'r', destination, way: 'panel', items, ...more });
  return { ...opened, items, reasons, grant, release };
}

it('keeps a fact’s fuller wording in the space that it came from', async () => {
  const { memory } = await testMemory();
  await memory.sources.remember([
    chat([user('1', 'I am a nurse.')]),
    chat([user('1', 'I am a paediatric nurse.')], { conversation: 'w', url: 'https://firm.example/w', at: today }),
  ]);
  await catchUp(memory);
  await memory.sharing.edit({ action: 'site', site: 'firm.example', marks: { space: 'work' } });
  expect(memory.profile.facts()).toMatchObject([{ value: 'paediatric nurse', evidence: { length: 2 } }]);
  expect(await memory.sharing.labelsOf(memory.profile.facts().map(factItem))).toMatchObject([{ spaces: ['work'] }]);
});

it('withholds everything until a site is asked about, and then by space and kind', async () => {
  const { memory, reasons, grant } = await filled();
  expect(await reasons()).toEqual(['unasked', 'unasked', 'unasked', 'unasked']);
  await grant({ spaces: ['personal'], kinds: [] });
  await memory.sharing.edit({ action: 'site', site: 'firm.example', marks: { space: 'work' } });
  expect(await reasons()).toEqual([undefined, 'kind', 'kind', 'space']);
  await grant(allowAll);
  expect(await reasons()).toEqual([undefined, undefined, undefined, undefined]);
  await memory.sharing.edit({ action: 'removeSpace', id: 'work' });
  expect(await reasons()).toEqual([undefined, undefined, undefined, 'space']);
});

it('takes a space chosen by hand over a site rule, also after the page is read again', async () => {
  const { memory, items, reasons, grant } = await filled();
  await grant({ ...allowAll, spaces: ['personal'] });
  await memory.sharing.edit({ action: 'site', site: 'firm.example', marks: { space: 'work' } });
  await memory.sources.mark(items[3].sourceIds[0], { space: 'personal' });
  await memory.sharing.markFact(items[0].factId, { space: 'work' });
  await memory.sources.remember([
    page('roadmap', 'The roadmap for the year.', { url: 'https://wiki.firm.example/roadmap' }),
  ]);
  expect(await reasons()).toEqual(['space', undefined, undefined, undefined]);
});

it('releases what is withheld on request, but never what is not to be shared, however it is quoted', async () => {
  const { memory, items, release } = await filled();
  await memory.sharing.markFact(items[1].factId, { neverShare: true });
  await memory.sharing.edit({ action: 'site', site: 'firm.example', marks: { neverShare: true } });
  await memory.sources.mark(items[3].sourceIds[0], { neverShare: false });
  const anyway = items.map(({ key }) => key);
  expect((await release({ anyway, isWhole: true })).sent).toEqual([]);
  const { sent, withheld } = await release({ anyway });
  expect(sent).toEqual([items[0]]);
  expect(Object.values(withheld)).toEqual([{ reason: 'never' }, { reason: 'never' }, { reason: 'never' }]);
  expect(memory.sharing.activity.list()).toMatchObject([
    { destination, items: [{ text: 'Porto', againstPolicy: true }] },
  ]);
});

describe('a fact that is never to be shared', () => {
  async function marked(text, slot) {
    const { memory } = await testMemory();
    const say = async (words, at) => {
      await memory.sources.remember([chat([user('1', words)], { conversation: words, at })]);
      await catchUp(memory);
    };
    await say(text, today - day);
    const fact = memory.profile.facts().find((each) => each.slot === slot);
    const shared = async (items = memory.profile.facts().map(factItem)) => {
      const labels = await memory.sharing.labelsOf(items);
      return Object.fromEntries(items.map(({ text }, at) => [text, !labels[at].neverShare]));
    };
    const reword = async (value) => {
      const claim = { subject: 'self', slot, value };
      await correctFact(memory, { action: 'edit', factId: fact.id, claim });
    };
    return { memory, fact, say, shared, reword, mark: () => memory.sharing.markFact(fact.id, { neverShare: true }) };
  }

  it('stays so when it is edited, and so does the sentence that it was read from', async () => {
    const { mark, reword, shared } = await marked('I work at Acme.', 'employer');
    await mark();
    await reword(' Globex ');
    expect(await shared()).toEqual({ Globex: false });
    const sentence = { key: 'brief', label: 'Goal', text: 'I work at Acme.', sourceIds: [] };
    expect(await shared([sentence])).toEqual({ 'I work at Acme.': false });
  });

  it('stays so when it is said more fully', async () => {
    const { mark, say, shared } = await marked('I work at Acme.', 'employer');
    await mark();
    await say('I work at Acme Robotics.', today);
    expect(await shared()).toEqual({ 'Acme Robotics': false });
  });

  it('covers the parts of a name, by its own mark or by that of its source', async () => {
    const own = await marked('My name is Ana Reis.', 'name');
    await own.mark();
    expect(await own.shared()).toEqual({ 'Ana Reis': false, Ana: false, Reis: false });
    const { memory, fact, reword, shared } = await marked('My name is Ana Reis.', 'name');
    await memory.sources.mark(fact.evidence[0].sourceId, { neverShare: true });
    await reword('Anna Reis');
    expect(await shared()).toEqual({ 'Anna Reis': false, Anna: false, Reis: false });
  });
});

it('logs a repeated release once, keeps the log, and takes forgotten text out of it until that is undone', async () => {
  const { memory, items, grant, release, reasons, reopen } = await filled();
  await grant(allowAll);
  await release();
  await release();
  const texts = (from) => from.sharing.activity.list().flatMap((each) => each.items.map(({ text }) => text));
  const forgotten = await memory.forgetting.forget(items[0].sourceIds);
  expect(await reasons()).toEqual(['gone', 'gone', 'gone', undefined]);
  const reopened = await reopen();
  await reopened.changes.settled();
  expect(texts(reopened)).toEqual(['', '', '', items[3].text]);
  expect(reopened.sharing.rules.grants).toEqual({ [destination]: allowAll });
  await memory.forgetting.undo(forgotten);
  expect(texts(memory)).toEqual(items.map(({ text }) => text));
});

it('takes a fact that the user wrote out of the log when they remove it, with the parts of a name', async () => {
  const { memory, reopen } = await testMemory();
  await memory.sharing.edit({ action: 'grant', destination, grant: allowAll });
  for (const [slot, value] of Object.entries({ name: 'Anna Reis', city: 'Porto' }))
    await correctFact(memory, { action: 'add', claim: { subject: 'self', slot, value } });
  const facts = memory.profile.facts();
  await memory.sharing.release({ id: 'r', destination, way: 'panel', items: facts.map(factItem) });
  await correctFact(memory, { action: 'reject', factId: facts.find(({ slot }) => slot === 'name').id });
  const reopened = await reopen();
  await reopened.changes.settled();
  const [{ items }] = reopened.sharing.activity.list();
  expect(items.map(({ text }) => text).sort()).toEqual(['', '', '', 'Porto']);
});

it('refuses a space without a name of its own', async () => {
  const { memory } = await testMemory();
  const add = (name) => memory.sharing.edit({ action: 'space', space: { id: 'new', name } });
  await expect(add(' work ')).rejects.toThrow('There is a space named “work” already.');
  await expect(add(' ')).rejects.toThrow('A space needs a name.');
});

it.each([
  ['I am coeliac', 'health'],
  ['she takes 50 mg of sertraline', 'health'],
  ['小麦アレルギーがあります', 'health'],
  ['my annual salary is 80k', 'finance'],
  ['PT50 0002 0123 1234 5678 9015 4', 'finance'],
  ['write to ana@mail.example', 'contact'],
  ['call +351 912 345 678', 'contact'],
  ['at Rua das Flores, 12', 'contact'],
  ['passport number X1234567', 'identifier'],
])('knows that “%s” is about %s', (text, kind) => {
  expect(sensitiveKindsIn(text)).toContain(kind);
});

it('leaves ordinary text unmarked, and reads any text', () => {
  const text = 'We met in Porto on 2026-03-04, ate at 8, and paid 120 for the first rent-a-car. Version 3.12.1 is out.';
  expect(sensitiveKindsIn(text)).toEqual([]);
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (noise) =>
      sensitiveKindsIn(`${noise} asthma ${noise}`).includes('health'),
    ),
    { seed: 6 },
  );
});
