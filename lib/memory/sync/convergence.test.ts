import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assistant, chat, day, page, today, user } from '../../../tests/support/memory';
import { pairedDevices, settle, testPlace } from '../../../tests/support/sync';
import { digestOf } from '../ingest/identity';
import { passagesOf } from '../source';
import { allTravels } from './off-sync';

const names = ['harbour', 'orchard', 'talk'];
const who = fc.nat(2);
const what = fc.nat(names.length - 1);
const act = (action, more = {}) => fc.record({ action: fc.constant(action), who, what, ...more });
const step = fc.oneof(
  { weight: 5, arbitrary: act('capture') },
  { weight: 3, arbitrary: act('forget') },
  { weight: 6, arbitrary: act('sync') },
  { weight: 2, arbitrary: act('cutOff', { after: fc.nat(8) }) },
  ...['pin', 'unpin', 'mark', 'write', 'reject', 'grant', 'revoke', 'exclude', 'rename', 'restart', 'lose'].map(
    (action) => ({ weight: 1, arbitrary: act(action) }),
  ),
);
const skew = fc.constantFrom(0, 90_000, -3 * 3_600_000, 2 * day, -400 * day, 400 * day);

/** Each text has a word of its own, by which a return would show. */
function captureOf(name, word, at) {
  if (name !== 'talk') return page(name, `Notes on the ${name}, marked ${word}.`, { at });
  return chat([user(`q${word}`, `What about ${word}?`), assistant(`a${word}`, `All is well with ${word}.`)], { at });
}

const wordsIn = (source) => [...JSON.stringify(source ?? '').matchAll(/word\d+x/g)].map(([word]) => word);

async function stateOf(device) {
  const sources = (await device.sources())
    .map(({ id, leads, ...source }) => source)
    .sort((a, b) => a.digest.localeCompare(b.digest));
  const choices = [...(await device.sync.choices.read(allTravels))].sort(([a], [b]) => a.localeCompare(b));
  const facts = device.memory.profile.facts(today + 999 * day).map(({ slot, value }) => `${slot} ${value}`);
  return JSON.parse(JSON.stringify({ sources, choices, facts: facts.sort() }));
}

it('brings three devices to the same memory, whatever their clocks and the order, and nothing forgotten returns', {
  timeout: 240_000,
}, async () => {
  const runs = fc.asyncProperty(
    fc.tuple(skew, skew, skew),
    fc.array(step, { minLength: 12, maxLength: 36 }),
    async (skews, steps) => {
      const [place, time] = [testPlace(), { now: today }];
      const devices = await pairedDevices(
        place,
        skews.map((each) => ({ skew: each, time })),
      );
      const forgottenBy = devices.map(() => new Set());
      const [captured, everForgotten] = [new Set<string>(), new Set<string>()];
      const sites = devices.map(() => ({ excluded: [], allowed: [], chatOrigins: [] }));

      for (const [count, { action, who, what, after }] of steps.entries()) {
        time.now += 3_600_000;
        const [device, name] = [devices[who], names[what]];
        const { memory } = device;
        const capture = captureOf(name, `word${count}x`, device.now());
        const source = await memory.read(await memory.store.rowId(await digestOf(capture)));
        const fact = memory.profile.facts(today + 999 * day)[0];
        const actions = {
          async capture() {
            if ((await memory.remember([capture]))[0] !== 'forgotten') captured.add(name);
          },
          async forget() {
            if (!source) return;
            await memory.forget([source.id]);
            everForgotten.add(name);
            for (const word of wordsIn(source)) forgottenBy[who].add(word);
          },
          sync: () => device.round(),
          async cutOff() {
            let calls = 0;
            place.fail = () => {
              if (calls++ >= after) throw new Error('Offline.');
            };
            await device.round().catch((error) => expect(error.message).toBe('Offline.'));
            place.fail = () => undefined;
          },
          pin: () => source && memory.pin(source.id, passagesOf(source)[0].text),
          unpin: () => source && memory.unpin(source.id),
          mark: () =>
            source && memory.mark(source.id, { neverShare: count % 2 === 0, space: count % 3 ? 'work' : 'personal' }),
          write: () =>
            memory.profile.correct({ action: 'add', claim: { subject: 'user', slot: 'allergy', value: name } }),
          reject: () => fact && memory.profile.correct({ action: 'reject', factId: fact.id }).catch(() => undefined),
          grant: () =>
            memory.sharing.edit({
              action: 'grant',
              destination: name,
              grant: { spaces: [count % 2 ? 'work' : 'personal'], kinds: [] },
            }),
          revoke: () => memory.sharing.edit({ action: 'grant', destination: name }),
          exclude: () =>
            device.sync.choices.changeSites(sites[who], {
              ...sites[who],
              [count % 2 ? 'excluded' : 'allowed']: [name],
            }),
          rename: () => memory.sharing.edit({ action: 'space', space: { id: 'work', name: `Work ${count}` } }),
          restart: () => device.restart(),
          lose: () => place.files.delete([...place.files.keys()][count % place.files.size]),
        };
        await actions[action]();
        expect(wordsIn(await device.sources()).filter((word) => forgottenBy[who].has(word))).toEqual([]);
      }

      await settle(devices, 4);
      const written = place.written;
      await settle(devices, 1);
      expect(place.written).toBe(written);
      const [first, ...others] = await Promise.all(devices.map(stateOf));
      for (const other of others) expect(other).toEqual(first);
      expect(wordsIn(first.sources).filter((word) => forgottenBy.some((words) => words.has(word)))).toEqual([]);
      for (const name of captured)
        if (!everForgotten.has(name))
          expect(JSON.stringify(first.sources)).toContain(name === 'talk' ? 'What about' : name);
    },
  );
  await fc.assert(runs, { seed: 9, numRuns: Number(process.env.THROUGHLINE_RUNS ?? 25) });
});
