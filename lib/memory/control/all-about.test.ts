import { expect, it } from 'vitest';
import { catchUp } from '../../../scripts/node/memory';
import { said, suggesting } from '../../../tests/support/suggestions';
import { allAbout } from './all-about';
import { correctFact } from './correct-fact';

it.each([
  ['I work at Acme.', 'employer', 'Globex'],
  ['My name is Ana Reis.', 'name', 'Globex Reis'],
])('forgets what “%s” was corrected to, and undoes that', async (text, slot, value) => {
  const { memory } = await suggesting([said(text)]);
  const values = () => memory.profile.facts().map((fact) => fact.value);
  const factId = memory.profile.facts().find((fact) => fact.slot === slot).id;
  await correctFact(memory, { action: 'edit', factId, claim: { subject: 'self', slot, value } });
  const { sourceIds, facts } = await allAbout('Globex', 10, memory.profile.facts(), memory);
  const forgotten = await memory.forgetting.forget(sourceIds);
  const revision = await correctFact(memory, { action: 'rejectAll', claims: facts });
  expect(values()).toEqual([]);
  expect(JSON.stringify(memory.profile.corrections())).not.toContain('Globex');
  await memory.forgetting.undo(forgotten);
  await memory.profile.undo(revision);
  await catchUp(memory);
  expect(values()).toContain(value);
});
