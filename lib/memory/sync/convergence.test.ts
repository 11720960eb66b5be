import fc from 'fast-check';
import { expect, it } from 'vitest';
import { assistant, chat, day, page, today, user } from '../../../tests/support/memory';
import { mirroredPlaces, readable, roundOptions, testDevice } from '../../../tests/support/sync';
import { digestOf } from '../../core/intake/identity';
import { passagesOf } from '../../core/source';
import { allTravels } from './off-sync';

const numRuns = Number(process.env.THROUGHLINE_RUNS ?? 25);
const names = ['harbour', 'orchard', 'talk'];
const who = fc.nat(2);
const what = fc.nat(names.length - 1);
const act = (action, more = {}) => fc.record({ action: fc.constant(action), who, what, ...more });
const step = fc.oneof(
  { weight: 5, arbitrary: act('capture') },
  { weight: 3, arbitrary: act('forget') },
  { weight: 6, arbitrary: act('sync') },
  { weight: 3, arbitrary: act('syncInPart', { shares: fc.array(fc.constantFrom(0, 0.5, 1, 1), { minLength: 3 }) }) },
  { weight: 2, arbitrary: act('cutOff', { after: fc.nat(8) }) },
  { weight: 2, arbitrary: act('die', { after: fc.nat(10) }) },
  { weight: 2, arbitrary: act('hold') },
  ...[
    'pin',
    'unpin',
    'mark',
    'write',
    'reject',
    'grant',
    'revoke',
    'exclude',
    'rename',
    'restart',
    'lose',
    'undo',
    'remove',
    'meet',
  ].map((action) => ({ weight: 1, arbitrary: act(action) })),
);
const skew = fc.constantFrom(0, 90_000, -3 * 3_600_000, 2 * day, -400 * day, 400 * day);

/** Each text has a word of its own, by which a return would show. */
function captureOf(name, word, at) {
  if (name !== 'talk') return page(name, `Notes on the ${name}, marked ${word}.`, { at });
  return chat([user(`q${word}`, `What about ${word}?`), assistant(`a${word}`, `All is well with ${word}.`)], { at });
}

const vault = (isOffSync) => ({ action: 'space', space: { id: 'vault', name: 'Vault', isOffSync } });

const wordsIn = (source) => [...JSON.stringify(source ?? '').matchAll(/word\d+x/g)].map(([word]) => word);

async function stateOf(device) {
  const sources = (await device.sources())
    .map(({ id, leads, ...source }) => source)
    .sort((a, b) => a.digest.localeCompare(b.digest));
  const choices = [...(await device.sync.choices.read(allTravels))].sort(([a], [b]) => a.localeCompare(b));
  const facts = device.memory.profile.facts(today + 999 * day).map(({ slot, value }) => `${slot} ${value}`);
  return JSON.parse(JSON.stringify({ sources, choices, facts: facts.sort() }));
}

it('brings three devices to the same memory, whatever their clocks and the order, loses and leaks nothing, and nothing forgotten returns', {
  timeout: 10_000 * numRuns,
}, async () => {
  const runs = fc.asyncProperty(
    fc.tuple(skew, skew, skew),
    fc.array(step, { minLength: 12, maxLength: 36 }),
    async (skews, steps) => {
      const [{ places, carry, lose }, time] = [mirroredPlaces(3), { now: today }];
      const devices = await Promise.all(skews.map((each, at) => testDevice(places[at], { skew: each, time })));
      async function settle(rounds) {
        for (let turn = 0; turn < rounds * 3; turn++) {
          carry(places[turn % 3]);
          await devices[turn % 3].round();
        }
      }
      await devices[0].memory.sharing.edit(vault(true));
      for (const [at, device] of devices.entries()) {
        carry(places[at]);
        await device.pair(devices[0].sync?.state.secret);
        await device.round();
      }
      const forgottenBy = devices.map(() => new Set());
      const undoable = [];
      // By name: the words that must survive, and those that were captured off sync.
      const [owed, secret] = [0, 1].map(() => Object.fromEntries(names.map((name) => [name, []])));
      // Names of which not all may have heard that they were forgotten, and those that were moved back.
      const [unsettled, released] = [new Set(), new Set()];
      const sites = devices.map(() => ({ excluded: [], allowed: [], chatOrigins: [] }));

      for (const [count, { action, who, what, after, shares }] of steps.entries()) {
        time.now += 3_600_000;
        const [device, place, name] = [devices[who], places[who], names[what]];
        const { memory } = device;
        const capture = captureOf(name, `word${count}x`, device.now());
        const source = await memory.sources.read(await memory.store.rowId(await digestOf(capture)));
        const fact = memory.profile.facts(today + 999 * day)[0];
        let commits = 0;
        const actions = {
          async capture() {
            if ((await memory.sources.remember([capture]))[0] === 'forgotten') return;
            if (!unsettled.has(name)) owed[name].push(`word${count}x`);
            if (source?.space === 'vault') secret[name].push(`word${count}x`);
          },
          async forget() {
            if (!source) return;
            undoable[who] = { name, forgotten: await memory.forgetting.forget([source.id]) };
            owed[name] = [];
            unsettled.add(name);
            for (const word of wordsIn(source)) forgottenBy[who].add(word);
          },
          async undo() {
            if (!undoable[who]) return;
            const { name: undone, forgotten } = undoable[who];
            await memory.forgetting.undo({ ...forgotten, derived: [] });
            undoable[who] = undefined;
            owed[undone] = [];
            unsettled.add(undone);
            for (const word of wordsIn(forgotten.sources)) for (const words of forgottenBy) words.delete(word);
          },
          sync() {
            carry(place);
            return device.round();
          },
          syncInPart() {
            carry(place, (at) => shares[at % shares.length]);
            return device.round();
          },
          async cutOff() {
            let calls = 0;
            place.fail = () => {
              if (calls++ >= after) throw new Error('Offline.');
            };
            await device.round().catch((error) => expect(error.message).toBe('Offline.'));
            place.fail = () => undefined;
          },
          pin: () => source && memory.sources.pin(source.id, passagesOf(source)[0].text),
          unpin: () => source && memory.sources.unpin(source.id),
          async mark() {
            if (source?.space === 'vault') released.add(name);
            if (source)
              await memory.sources.mark(source.id, {
                neverShare: count % 2 === 0,
                space: count % 3 ? 'work' : 'personal',
              });
          },
          hold: () => source && memory.sources.mark(source.id, { space: 'vault' }),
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
          lose: () => lose(count),
          die: () => device.dieInRound(() => commits++ >= after),
          remove: () => device.sync.remove(devices[(who + 1) % 3].sync.state.device, roundOptions),
          async meet() {
            await settle(3);
            unsettled.clear();
          },
        };
        await actions[action]();
        expect(wordsIn(await device.sources()).filter((word) => forgottenBy[who].has(word))).toEqual([]);
      }

      await settle(3);
      carry(places[0]);
      const stored = wordsIn(await readable(places[0], devices[0]));
      const hidden = names.flatMap((name) => (released.has(name) ? [] : secret[name]));
      const isForgotten = (word) => forgottenBy.some((words) => words.has(word));
      expect(stored.filter((word) => hidden.includes(word) || isForgotten(word))).toEqual([]);

      await devices[0].memory.sharing.edit(vault(undefined));
      await settle(3);
      const written = places.map((place) => place.written);
      await settle(1);
      expect(places.map((place) => place.written)).toEqual(written);
      const [first, ...others] = await Promise.all(devices.map(stateOf));
      for (const other of others) expect(other).toEqual(first);
      const kept = wordsIn(first.sources);
      expect(kept.filter(isForgotten)).toEqual([]);
      expect(kept).toEqual(expect.arrayContaining(owed.talk));
      for (const name of names.slice(0, 2))
        if (owed[name].length > 0) expect(JSON.stringify(first.sources)).toContain(name);
      carry(places[0]);
      const late = await testDevice(places[0], { time });
      await late.pair(devices[0].sync.state.secret);
      await late.round();
      expect(await late.texts()).toEqual(await devices[0].texts());
    },
  );
  await fc.assert(runs, { seed: Number(process.env.THROUGHLINE_SEED ?? 9), numRuns, endOnFailure: true });
});
