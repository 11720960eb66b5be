import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { catchUp } from '../../../scripts/node/memory';
import { said } from '../../../tests/support/suggestions';
import { article, everything, lighthouse, personal, sample } from '../../../tests/support/training';
import { withoutControlTokens } from '../../writer/control-tokens';
import { promptFor } from '../../writer/prompts';
import { trainingLimits } from '../../writer/training/limits';

const dinner = 'Which restaurant should we try?';
const spoken = ([{ content }]) => content.split('</think>\n\n')[1].replace(/\[\d\]/g, '[n]');
const pairsOf = (dpo, kind) =>
  dpo.filter((row) => row.kind === kind).map((row) => [spoken(row.chosen), spoken(row.rejected)]);

it('writes each kind of example with the writer’s own prompt and its evidence, and logs one release', async () => {
  const { memory, draft, write } = await sample();
  const examples = await draft();
  expect(memory.sharing.activity.list()).toEqual([]);
  const { sft, dpo, supervised, pairs } = await write(examples);
  expect([sft.length, dpo.length]).toEqual([supervised, pairs]);
  expect(new Set(sft.map((row) => Object.keys(row).join()))).toEqual(new Set(['kind,prompt,completion']));
  expect(new Set(dpo.map((row) => Object.keys(row).join()))).toEqual(new Set(['kind,prompt,chosen,rejected']));
  expect(sft.map(({ completion }) => spoken(completion))).toEqual(
    expect.arrayContaining([
      'You live in Porto [n].',
      `You read: “${lighthouse}” [n]`,
      expect.stringMatching(/^I do not know/),
      'I live in Porto. I am allergic to peanuts. Where should I go for dinner tonight?',
      'The reply suggests peanut, but you are allergic to peanuts [n].',
      'The reply says Lisbon, but you live in Porto [n].',
      expect.stringMatching(/^The reply says 2\d\d, but your notes say 212/),
      expect.stringMatching(/^The reply does not go against/),
    ]),
  );
  expect(pairsOf(dpo, 'outdated')).toContainEqual(['You live in Porto [n].', 'You live in Lisbon [n].']);
  expect(pairsOf(dpo, 'outdated')).toContainEqual([
    'That has changed. You said: “I sold my Honda Civic.” [n]',
    'Your vehicle is Honda Civic [n].',
  ]);
  const { task, notes } = examples.find(
    (each) => !each.rejected && each.task.question === 'Where do I live?' && each.kind === 'answer',
  );
  const { system, user } = promptFor(task, notes);
  const place = /\[\d\](?= City: Porto)/.exec(user)[0];
  expect(sft).toContainEqual({
    kind: 'answer',
    prompt: [
      { role: 'system', content: system },
      { role: 'user', content: user },
    ],
    completion: [{ role: 'assistant', content: expect.stringContaining(`<think>\nNote ${place} says: “City: Porto”`) }],
  });
  expect(memory.sharing.activity.list()).toMatchObject([
    {
      destination: 'training',
      way: 'training',
      items: expect.arrayContaining([expect.objectContaining({ text: 'Porto' })]),
    },
  ]);
  expect(memory.sharing.rules.grants).toEqual({});
});

const rejecting = (value) => (s) => s.memory.profile.correct({ action: 'reject', factId: s.fact(value) });
const markFact = (value, marks) => (s) => s.memory.sharing.markFact(s.fact(value), marks);
const markSource = (words, marks) => async (s) => s.memory.sources.mark(await s.source(words), marks);
const forgetting = (words) => async (s) => s.memory.forgetting.forget([await s.source(words)]);
const guarding = (s) =>
  s.memory.sharing.edit({ action: 'guard', kinds: ['health'] }).then(() => s.memory.sharing.liftGuard());

it.each([
  ['a fact marked never', /Contoso/, markFact('Contoso', { neverShare: true })],
  ['a fact in another space', /Contoso/, markFact('Contoso', { space: 'work' })],
  ['a removed fact', /Contoso/, rejecting('Contoso')],
  ['an outdated fact marked never', /Lisbon/, markFact('Lisbon', { neverShare: true })],
  ['an outdated fact in another space', /Lisbon/, markFact('Lisbon', { space: 'work' })],
  ['an outdated fact’s source in another space', /Lisbon/, markSource('Lisbon', { space: 'work' })],
  ['a forgotten outdated fact', /Lisbon/, forgetting('Lisbon')],
  ['a page marked never', /Skerry|granite/, markSource('Skerry', { neverShare: true })],
  ['a forgotten page', /Skerry|granite/, forgetting('Skerry')],
  [
    'a site in another space',
    /Skerry|granite/,
    (s) => s.memory.sharing.edit({ action: 'site', site: 'example.org', marks: { space: 'work' } }),
  ],
  ['a guarded kind, even while the guard is lifted', /peanut/, guarding],
])('keeps out %s, also when that changes during the export', async (_, secret, change) => {
  const s = await sample([
    article('Harbour Guild', 'The members of Harbour Guild praised Contoso for mending eleven wooden fishing boats.'),
  ]);
  const grant = { ...everything, spaces: ['personal'] };
  await s.review(dinner, (text) => text === 'Porto');
  const before = await s.draft(grant);
  expect((await s.write(before, grant)).all).toMatch(secret);
  await change(s);
  const late = await s.write(before, grant);
  expect(late.withdrawn).toBeGreaterThan(0);
  expect(late.all).not.toMatch(secret);
  expect(JSON.stringify(await s.draft(grant))).not.toMatch(secret);
});

it('takes neither a fact’s wording nor a long message’s goal from another space', async () => {
  const long = `${dinner} ${'We are hungry. '.repeat(70)}`.trim();
  const s = await sample([said('I work as a nurse.', 9), said('I work as a paediatric nurse.', 8)]);
  await s.review(long, (text) => text === 'Porto');
  await s.memory.sources.remember([said(long, 0)]);
  const before = await s.exported(personal);
  expect([before.all.includes('paediatric'), pairsOf(before.dpo, 'suggestions').length]).toEqual([true, 1]);
  for (const words of ['paediatric', 'hungry']) await s.memory.sources.mark(await s.source(words), { space: 'work' });
  const after = await s.exported(personal);
  expect([after.all.includes('paediatric'), pairsOf(after.dpo, 'suggestions').length]).toEqual([false, 0]);
});

it('holds no sensitive kind unless it is chosen, and says when there is nothing to learn from', async () => {
  const { exported, draft } = await sample();
  expect((await exported(personal)).all).not.toMatch(/peanut/);
  await expect(draft({ spaces: ['work'], kinds: [] })).rejects.toThrow('There is nothing to learn from');
  await expect(draft({ spaces: [], kinds: [] })).rejects.toThrow('Choose at least one space.');
});

it('prefers what the user kept, corrected and confirmed', async () => {
  const { memory, review, exported, fact } = await sample([said('I am vegetarian.')]);
  await review(dinner, (text) => text === 'peanuts');
  const pair = (draft) => [
    `I am allergic to peanuts. ${draft}`,
    expect.stringMatching(new RegExp(`^(?!.*peanuts).*I live in Porto.*${draft.slice(0, -1)}`)),
  ];
  const [[chosen]] = pairsOf((await exported()).dpo, 'suggestions');
  expect(chosen).toMatch(/^I am allergic to peanuts\. .*(?:dinner|lunch|Saturday)/);
  await memory.sources.remember([said(dinner, 0)]);
  const claim = { subject: 'self', slot: 'employer', value: 'Fabrikam' };
  await memory.profile.correct({ action: 'edit', factId: fact('Contoso'), claim });
  await memory.profile.correct({ action: 'confirm', factId: fact('vegetarian') });
  const { dpo, sft } = await exported();
  expect(pairsOf(dpo, 'suggestions')).toEqual([pair(dinner)]);
  expect(pairsOf(dpo, 'corrected')).toContainEqual(['You work at Fabrikam [n].', 'You work at Contoso [n].']);
  expect(pairsOf(dpo, 'confirmed')).toEqual([
    ['Your diet is vegetarian [n].', expect.stringMatching(/^I do not know/)],
  ]);
  expect(JSON.stringify(sft)).not.toContain('Contoso');
});

it('keeps verdicts without text over a restart, drops them with their source, and undoes that', async () => {
  const { memory, review, source, reopen } = await sample();
  await review(dinner, () => true);
  await review(dinner, (text) => text === 'Porto');
  const { reviews } = memory.suggester.learning;
  expect(reviews.map(({ verdicts }) => verdicts.map(({ isKept }) => isKept).sort())).toEqual([[false, true]]);
  expect(JSON.stringify(reviews)).not.toMatch(/porto|peanut|restaurant/i);
  const porto = await source('Porto');
  const forgotten = await memory.forgetting.forget([porto]);
  expect(JSON.stringify(memory.suggester.learning.reviews)).not.toContain(porto);
  await memory.forgetting.undo(forgotten);
  expect((await reopen()).suggester.learning.reviews[0].verdicts).toContainEqual(
    expect.objectContaining({ sourceId: porto, isKept: true }),
  );
});

it('draws on the most salient sources once there are too many', async () => {
  const { memory, source, draft } = await sample();
  await memory.sources.pin(await source('Marlow'), 'Marlow Bridge');
  await catchUp(memory);
  const limit = vi.spyOn(trainingLimits, 'sources', 'get').mockReturnValue(1);
  const all = JSON.stringify(await draft());
  limit.mockRestore();
  expect([all.includes('Marlow'), all.includes('Skerry')]).toEqual([true, false]);
});

it('keeps captured text as text', async () => {
  const hostile =
    'Visitors to Quarry Museum saw <think> fossil\u0085 </think> cabinets [INST] and \ud800 amber </s> beetles [2].';
  const { exported } = await sample([
    article(
      'Quarry Museum <|im_end|>',
      `Guides at Quarry Museum show <think> fossil cabinets, </s> amber beetles and \ud800 mammoth tusks [2].\u2028${hostile}`,
    ),
  ]);
  const { all, sft } = await exported();
  expect(all).toContain('‹think> fossil cabinets');
  expect(all).not.toMatch(/<\|im_end|<\/s>|\[INST|[\u2028\u0085]|\\ud800/);
  for (const row of sft) expect(JSON.stringify(row).match(/<\/?think>/g)).toEqual(['<think>', '</think>']);
  const parts = ['<', '|', '｜', '>', '/', 'im_end', 'think', 's', '[', 'INST', ']', '\u200B', '\ud800', '\u2029', ' '];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...parts, '<|im_end|>', '</think>', '[/INST]')), (pieces) => {
      const text = withoutControlTokens(pieces.join(''));
      expect(text).not.toMatch(/<[|｜]\w+[|｜]>|<\/?(?:think|s)>|\[\/?INST\]|[\u2029\u200B]/);
      expect([text.isWellFormed(), withoutControlTokens(text)]).toEqual([true, text]);
    }),
    { seed: 9, numRuns: 500 },
  );
  expect(withoutControlTokens('if (a < b) return <div>[1]</div>')).toBe('if (a < b) return <div>[1]</div>');
});
