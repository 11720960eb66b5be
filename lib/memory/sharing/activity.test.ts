import { expect, it } from 'vitest';
import { catchUp } from '../../../scripts/node/memory';
import { said, suggesting } from '../../../tests/support/suggestions';
import { factItem } from '../../core/item';
import { correctFact } from '../control/correct-fact';

async function logged(captures, prepare) {
  const { memory } = await suggesting(captures);
  await prepare?.(memory);
  const [fact] = memory.profile.facts();
  const item = factItem(fact);
  await memory.sharing.release({ id: 'r', destination: 'a.example', way: 'panel', items: [item], anyway: [item.key] });
  return { memory, fact, sourceIds: item.sourceIds, text: () => memory.sharing.activity.list()[0].items[0].text };
}

it('keeps a fact’s wording only while a source that spelled it out is left', async () => {
  const { memory, sourceIds, text } = await logged([said('I am a nurse.', 3), said('I am a paediatric nurse.')]);
  const fuller = await memory.forgetting.forget([sourceIds[1]]);
  expect(text()).toBe('');
  await memory.forgetting.undo(fuller);
  await catchUp(memory);
  await memory.forgetting.forget([sourceIds[0]]);
  expect(text()).toBe('paediatric nurse');
});

it('drops the user’s own rewording when they take it back, though its source stays', async () => {
  const { memory, fact, text } = await logged([said('I work at Acme.')], (opened) => {
    const [{ id: factId }] = opened.profile.facts();
    return correctFact(opened, {
      action: 'edit',
      factId,
      claim: { subject: 'self', slot: 'employer', value: 'Globex' },
    });
  });
  await correctFact(memory, { action: 'reject', factId: fact.id });
  expect(text()).toBe('');
});
