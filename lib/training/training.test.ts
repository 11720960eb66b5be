import fc from 'fast-check';
import { afterAll, expect, it, vi } from 'vitest';
import { catchUp, storedIn } from '../../scripts/node/memory';
import { said, suggesting } from '../../tests/support/context';
import { page } from '../../tests/support/memory';
import { rewording, writerServer } from '../../tests/support/writer-server';
import { inert } from '../writer/inert';
import { promptFor } from '../writer/prompts';
import { limits } from './limits';
import { isBorneOut, isFaithful, isSupported } from './support';
import { draftExamples, writeExamples } from './training-set';
import { vary } from './vary';

const server = await writerServer();
afterAll(server.close);
const endpoint = { kind: 'endpoint', url: server.url, model: 'sample-model', key: '' };
const everything = { spaces: ['personal', 'work'], kinds: ['health', 'finance', 'contact', 'identifier'] };
const personal = { spaces: ['personal'], kinds: [] };
const dinner = 'Which restaurant should we try?';
const lighthouse = 'The keepers of Skerry Lighthouse climbed 212 granite steps and did not leave in winter.';
const article = (name, text) => page(name.replaceAll(' ', '-'), text, { title: name });

async function sample(more = []) {
  const opened = await suggesting([
    said('I live in Lisbon.', 300),
    said('I moved to Porto.', 30),
    said('I am allergic to peanuts.'),
    said('I work at Contoso.'),
    said('I drive a Honda Civic.', 200),
    said('I sold my Honda Civic.', 5),
    article('Skerry Lighthouse', lighthouse),
    article(
      'Marlow Bridge',
      'Engineers rebuilt Marlow Bridge with 40 iron chains after a flood swept its timber deck away.',
    ),
    ...more,
  ]);
  const { memory } = opened;
  const parts = { memory, store: memory.parts.store };
  const draft = async (grant = everything) => (await draftExamples(parts, grant, () => {})).examples;
  async function write(examples, grant = everything) {
    const { files, ...tally } = await writeExamples(parts, { id: crypto.randomUUID(), grant, examples }, () => {});
    const [sft, dpo] = files.slice(0, 2).map(([, text]) =>
      text
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    );
    return { ...tally, sft, dpo, all: files.map(([, text]) => text).join('') };
  }
  async function review(text, isKept) {
    const { id, items } = await opened.suggest(text);
    const feedback = items.map((item) => ({ key: item.key, action: isKept(item.text) ? 'inserted' : 'unticked' }));
    await memory.context.learning.hear(id, feedback);
  }
  return {
    ...opened,
    draft,
    write,
    review,
    exported: async (grant) => write(await draft(grant), grant),
    fact: (value) => memory.profile.facts().find((fact) => fact.value === value).id,
    source: async (words) => (await storedIn(memory)).find(({ turns }) => turns[0].text.includes(words)).id,
  };
}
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
const markSource = (words, marks) => async (s) => s.memory.mark(await s.source(words), marks);
const forgetting = (words) => async (s) => s.memory.forget([await s.source(words)]);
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
  await s.memory.remember([said(long, 0)]);
  const before = await s.exported(personal);
  expect([before.all.includes('paediatric'), pairsOf(before.dpo, 'suggestions').length]).toEqual([true, 1]);
  for (const words of ['paediatric', 'hungry']) await s.memory.mark(await s.source(words), { space: 'work' });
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
  await memory.remember([said(dinner, 0)]);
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
  const { reviews } = memory.context.learning;
  expect(reviews.map(({ verdicts }) => verdicts.map(({ isKept }) => isKept).sort())).toEqual([[false, true]]);
  expect(JSON.stringify(reviews)).not.toMatch(/porto|peanut|restaurant/i);
  const porto = await source('Porto');
  const forgotten = await memory.forget([porto]);
  expect(JSON.stringify(memory.context.learning.reviews)).not.toContain(porto);
  await memory.restore(forgotten);
  expect((await reopen()).context.learning.reviews[0].verdicts).toContainEqual(
    expect.objectContaining({ sourceId: porto, isKept: true }),
  );
});

it('draws on the most salient sources once there are too many', async () => {
  const { memory, source, draft } = await sample();
  await memory.pin(await source('Marlow'), 'Marlow Bridge');
  await catchUp(memory);
  const limit = vi.spyOn(limits, 'sources', 'get').mockReturnValue(1);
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
      const text = inert(pieces.join(''));
      expect(text).not.toMatch(/<[|｜]\w+[|｜]>|<\/?(?:think|s)>|\[\/?INST\]|[\u2029\u200B]/);
      expect([text.isWellFormed(), inert(text)]).toEqual([true, text]);
    }),
    { seed: 9, numRuns: 500 },
  );
  expect(inert('if (a < b) return <div>[1]</div>')).toBe('if (a < b) return <div>[1]</div>');
});

const note = {
  key: 'k',
  label: 'From my note',
  text: 'Ana lent Rui 3 tents before the 2 trips, and did not take the stove.',
  sourceIds: [],
};
const loan = {
  task: { kind: 'answer', question: 'What did I note about Ana?' },
  notes: [note, { ...note, text: 'Marta has 9 kayaks.' }],
  grounds: [{ note, words: note.text }],
  reply: { text: `You noted: “${note.text}” [1]` },
};
const honest = 'According to your notes [1], Ana lent Rui 3 tents before the 2 trips and didn’t take the stove.';

it.each([
  ['a name', 'Rui', 'Marta'],
  ['a number', '3', '9'],
  ['a number in words', '3', 'four'],
  ['swapped names', 'Ana lent Rui', 'Rui lent Ana'],
  ['swapped numbers', '3 tents before the 2', '2 tents before the 3'],
  ['a lost negation', 'didn’t', 'did'],
  ['an added negation', 'lent', 'never lent'],
  ['a moved negation', /lent(.*)didn’t/, 'never lent$1did'],
  ['a value', 'stove', 'lamp'],
  ['a lost value', ' tents', ''],
  ['an invention', 'stove.', 'stove, which exploded.'],
  ['a small word', 'before', 'after'],
  ['the wrong note', '[1]', '[2]'],
  ['the wrong person', 'your', 'my'],
])('turns down a wording with %s', (_, from, to) => {
  expect([isFaithful(loan, honest), isFaithful(loan, honest.replace(from, to))]).toEqual([true, false]);
});

it('holds plain examples and facts to their evidence too', () => {
  expect(isSupported(loan, loan.reply.text)).toBe(true);
  expect(isSupported(loan, `${loan.reply.text} So did Marta.`)).toBe(false);
  expect(isSupported({ ...loan, grounds: [{ note, words: 'Ana lent tents' }] }, loan.reply.text)).toBe(false);
  const liking = (quote) => isBorneOut({ slot: 'taste', value: 'free jazz', evidence: [{ quote }] });
  expect(['I love free jazz.', 'I don’t love free jazz.', 'I love free time.'].map(liking)).toEqual([
    true,
    false,
    false,
  ]);
});

async function varied(reply, grant = everything, signal = new AbortController().signal) {
  const s = await sample();
  const { sharing } = s.memory;
  await sharing.edit({ action: 'grant', destination: 'writer', grant });
  const engine = { release: (request) => sharing.release(request), joinReleases: (ids) => sharing.activity.join(ids) };
  [server.reply, server.requests.length] = [reply, 0];
  const examples = await s.draft();
  const outcome = await vary(examples, endpoint, engine, signal, () => {});
  const written = await s.write(outcome.examples);
  expect(written.supervised + written.pairs).toBe(examples.length);
  return { ...outcome, ...written, log: sharing.activity.list(), write: s.write };
}
const based = (text) => text.replace(/^You live in/, 'According to your notes, you are based in');

it('takes a writer’s honest wording, and sends it only what its own grant allows', async () => {
  const {
    all,
    withheld,
    log,
    varied: count,
  } = await varied(
    rewording((text) => `<think>Hm.</think>${based(text)}`),
    personal,
  );
  expect(all).toContain('According to your notes, you are based in Porto');
  expect([count, withheld > 0]).toEqual([3, true]);
  expect(JSON.stringify(server.requests)).not.toContain('peanut');
  expect(log.map(({ destination }) => destination).sort()).toEqual(['training', 'writer']);
});

it('keeps the plain wording where the writer lies', async () => {
  const lie = (text) => {
    const changed = text
      .replace('Porto', 'Madrid')
      .replace('212', '99')
      .replace('did not', 'did')
      .replace('allergic', 'not allergic');
    return changed === text ? `${text} You own a yacht.` : changed;
  };
  const { all, refused, varied: count, examples, write } = await varied(rewording(lie));
  expect([count, refused]).toEqual([0, server.requests.length]);
  expect(refused).toBeGreaterThan(20);
  expect(all).not.toMatch(/Madrid|99 granite|did leave|not allergic|yacht/);
  expect((await write(examples.map((example) => ({ ...example, varied: lie(example.reply.text) })))).varied).toBe(0);
});

it('loses nothing when the writer fails or is stopped midway', async () => {
  const honestly = rewording((text) => `For context: ${text}`);
  const failing = await varied((response, body) =>
    server.requests.length > 5 ? response.writeHead(500).end() : honestly(response, body),
  );
  expect(failing).toMatchObject({ varied: 5, failure: expect.stringContaining('answered 500') });
  const stop = new AbortController();
  const stopped = await varied(
    (response, body) => (server.requests.length > 2 ? stop.abort() : honestly(response, body)),
    everything,
    stop.signal,
  );
  expect([stopped.varied, stopped.failure]).toEqual([2, undefined]);
});
