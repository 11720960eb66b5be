import { expect, it, vi } from 'vitest';
import { storedIn } from '../../../scripts/node/memory';
import { chat, testMemory, today, user } from '../../../tests/support/memory';
import { Upkeep } from './upkeep';

const patiently = { timeout: 120_000 };

it('cleans what earlier rules let in, unasked', async () => {
  const { memory } = await testMemory();
  const note = { kind: 'note', id: 'n', digest: 'n', text: 'SMTP_PASSWORD_PROD=zq7wombat4xk', at: today };
  await memory.records.capture([note], today, {});
  const events = [];
  new Upkeep(memory, (event) => events.push(event));
  await expect.poll(() => events, patiently).toContain('sources');
  expect((await storedIn(memory))[0].turns[0].text).toBe('SMTP_PASSWORD_PROD=[redacted]');
});

it('names derived work that fails, goes on with the rest, and is quiet again once it works', async () => {
  const { memory } = await testMemory();
  await memory.sources.remember([chat([user('1', 'I live in Porto, and I keep bees on the roof.')])]);
  const failing = vi
    .spyOn(memory.profile.statements, 'deriveNext')
    .mockRejectedValue(new TypeError('Cannot read “Porto”.'));
  const upkeep = new Upkeep(memory, () => undefined);
  await expect.poll(() => memory.salience.derived.entries(), patiently).toHaveLength(1);
  expect(upkeep.failures).toEqual([
    {
      work: 'facts about you',
      reason: 'Cannot read “Porto”.',
      code: expect.stringMatching(/^TypeError at upkeep\.test\.ts:\d+:\d+$/),
    },
  ]);

  failing.mockRestore();
  upkeep.changed();
  await expect.poll(() => upkeep.failures, patiently).toEqual([]);
  expect(memory.profile.facts().map(({ value }) => value)).toContain('Porto');
});
