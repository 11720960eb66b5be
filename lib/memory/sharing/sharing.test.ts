import fc from 'fast-check';
import { expect, it } from 'vitest';
import { catchUp } from '../../../scripts/node/memory';
import { chat, page, testMemory, user } from '../../../tests/support/memory';
import { factItem, quoteItem } from '../context/item';
import { sensitiveKindsIn } from './sensitive';

const destination = 'chat.example';
const allowAll = { spaces: ['personal', 'work'], kinds: ['health', 'finance', 'contact', 'identifier'] };

async function filled() {
  const opened = await testMemory();
  const { memory } = opened;
  await memory.remember([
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
    const [card] = (await memory.recall({ text })).cards;
    return quoteItem(card, card.matches[0]);
  };
  const items = [fact('Porto'), fact('peanuts'), await quote('satay'), await quote('roadmap')];
  const reasons = async () => (await memory.sharing.judge(destination, items)).map((verdict) => verdict?.reason);
  const grant = (given) => memory.sharing.edit({ action: 'grant', destination, grant: given });
  const release = (more) => memory.sharing.release({ id: 'r', destination, way: 'panel', items, ...more });
  return { ...opened, items, reasons, grant, release };
}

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
  await memory.mark(items[3].sourceIds[0], { space: 'personal' });
  await memory.sharing.markFact(items[0].factId, { space: 'work' });
  await memory.remember([page('roadmap', 'The roadmap for the year.', { url: 'https://wiki.firm.example/roadmap' })]);
  expect(await reasons()).toEqual(['space', undefined, undefined, undefined]);
});

it('releases what is withheld on request, but never what is not to be shared, however it is quoted', async () => {
  const { memory, items, release } = await filled();
  await memory.sharing.markFact(items[1].factId, { neverShare: true });
  await memory.sharing.edit({ action: 'site', site: 'firm.example', marks: { neverShare: true } });
  await memory.mark(items[3].sourceIds[0], { neverShare: false });
  const anyway = items.map(({ key }) => key);
  expect((await release({ anyway, isWhole: true })).sent).toEqual([]);
  const { sent, withheld } = await release({ anyway });
  expect(sent).toEqual([items[0]]);
  expect(Object.values(withheld)).toEqual([{ reason: 'never' }, { reason: 'never' }, { reason: 'never' }]);
  expect(memory.sharing.activity.list()).toMatchObject([
    { destination, items: [{ text: 'Porto', againstPolicy: true }] },
  ]);
});

it('logs a repeated release once, keeps the log, and takes forgotten text out of it until that is undone', async () => {
  const { memory, items, grant, release, reasons, reopen } = await filled();
  await grant(allowAll);
  await release();
  await release();
  const texts = (from) => from.sharing.activity.list().flatMap((each) => each.items.map(({ text }) => text));
  const forgotten = await memory.forget(items[0].sourceIds);
  expect(await reasons()).toEqual(['gone', 'gone', 'gone', undefined]);
  const reopened = await reopen();
  await reopened.settled();
  expect(texts(reopened)).toEqual(['', '', '', items[3].text]);
  expect(reopened.sharing.rules.grants).toEqual({ [destination]: allowAll });
  await memory.restore(forgotten);
  expect(texts(memory)).toEqual(items.map(({ text }) => text));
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
