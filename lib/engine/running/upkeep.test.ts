import { expect, it } from 'vitest';
import { storedIn } from '../../../scripts/node/memory';
import { testMemory, today } from '../../../tests/support/memory';
import { Upkeep } from './upkeep';

it('cleans what earlier rules let in, unasked', async () => {
  const { memory } = await testMemory();
  const note = { kind: 'note', id: 'n', digest: 'n', text: 'SMTP_PASSWORD_PROD=zq7wombat4xk', at: today };
  await memory.records.capture([note], today, {});
  const events = [];
  await new Upkeep(memory, (event) => events.push(event)).catchUp();
  expect((await storedIn(memory))[0].turns[0].text).toBe('SMTP_PASSWORD_PROD=[redacted]');
  expect(events).toContain('sources');
});
