import fc from 'fast-check';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { storedIn } from '../../../scripts/node/memory';
import { nodeModels } from '../../../scripts/node/models';
import { labelledIn } from '../../../scripts/train/drafts/examples';
import { assistant, chat, page, user } from '../../../tests/support/memory';
import { said, suggesting } from '../../../tests/support/suggestions';
import { multilingualEmbedder } from '../../core/model-catalogue';
import { blockOf } from '../../core/suggestions/block';
import { suggestionsFeature } from '../../engine/features/suggestions';
import { callWrapper } from '../../engine/running/call';

const dinner = 'where should we eat on Friday?';
const filler = Array.from({ length: 30 }, (_, at) => `Lock number ${at} opens at dawn.`).join(' ');
const sample = [
  said('I live in Oslo.', 400),
  said('I live in Porto.', 30),
  said("I'm coeliac."),
  said('I am allergic to peanuts.'),
  said('I work at Acme.'),
  said('I take warfarin every day.'),
  said('My sister loves pottery.'),
  said('I use TypeScript at work.'),
  said(
    'How do I fix a squeaky hinge? Loud, crowded restaurants are something I always avoid. The hinge is brass. I dislike spicy food.',
  ),
  said('What is a good font for a thesis? I have a bad knee, so I avoid running and jumping.'),
  said('I paid 340 euros for the blue kayak.', 9),
  said('Yesterday I paid 340 euros for the blue kayak!', 8),
  chat([
    user('1', 'Where can I moor the barge?'),
    assistant('2', `Moor the barge at Hoorn, by the old tower. ${filler}`),
  ]),
  page('tardigrades', 'Tardigrades survive drying out by turning their cells to glass.', {
    title: 'How tardigrades survive',
  }),
  page('install', 'To install it, run the installer and answer yes. A haiku is shown while you wait.'),
];

let models: Awaited<ReturnType<typeof nodeModels>>;
let ana: Awaited<ReturnType<typeof suggesting>>;
beforeAll(async () => {
  models = await nodeModels();
  ana = await suggesting(sample, models);
});

describe('what a draft needs', () => {
  it('finds diet, city and a preference said in passing for a restaurant, facts first', async () => {
    const { items, needs } = await ana.suggest(dinner);
    const block = blockOf(items);
    for (const wanted of ['coeliac', 'Allergy: peanuts', 'City: Porto', 'crowded restaurants', 'spicy food'])
      expect(block).toContain(wanted);
    expect(block).not.toMatch(/Oslo|Acme|hinge|knee|kayak/);
    expect(block.match(/peanuts/g)).toHaveLength(1);
    expect(items.findIndex(({ quote }) => quote)).toBeGreaterThan(items.findLastIndex(({ factId }) => factId));
    expect(needs).toEqual(['profile']);
  });

  it.each([
    ['Put together a workout for me', 'bad knee', 'profile'],
    ['What should I get my sister for her birthday?', 'pottery', 'chats'],
    ['Which testing library should I use?', 'TypeScript', 'profile'],
    ['Where did you tell me to moor the barge?', 'Hoorn', 'chats'],
    ['How do tardigrades survive drying out?', 'cells to glass', 'reading'],
  ])('%s', async (draft, wanted, need) => {
    const { items, needs } = await ana.suggest(draft);
    expect(blockOf(items)).toContain(wanted);
    expect(blockOf(items)).not.toMatch(/peanuts|Porto/);
    expect(needs).toContain(need);
  });

  it('gives diet and allergies for a recipe and medicines for a pill, but not for talk about them', async () => {
    for (const draft of ['how do I make pancakes?', 'lasagna recipe', 'how to make carbonara', 'カレーのレシピ'])
      expect(await ana.block(draft), draft).toMatch(/coeliac.*peanuts|peanuts.*coeliac/s);
    expect(await ana.block('is it safe to take aspirin?')).toContain('warfarin');
    for (const draft of [
      'how do I make a website?',
      'why does bread rise?',
      'Translate into French: a recipe for pancakes',
    ])
      expect(await ana.block(draft), draft).toBe('');
  });

  it('is silent on drafts that steer the chat or carry all that they need, whatever came before', async () => {
    const turns = [user('1', 'Where can we get dinner in town?'), assistant('2', 'Shall I list restaurants?')];
    const drafts = (await labelledIn('held-out.txt')).filter(({ label }) => ['trivial', 'task'].includes(label));
    for (const { text } of [...drafts, { text: '' }, { text: '?!' }])
      expect(await ana.block(text, { turns }), text).toBe('');
    expect(await ana.block('When did I last service the tractor?')).toBe('');
  });

  it('takes the subject from earlier turns where the draft has none', async () => {
    const turns = [
      user('1', 'Some friends are coming for dinner on Friday and nobody wants to cook.'),
      assistant('2', 'A restaurant may be easiest.'),
      ...[3, 5, 7, 9].flatMap((id) => [user(`${id}`, 'ok'), assistant(`${id + 1}`, 'Take your time.')]),
    ];
    expect(await ana.block('where should we go then?', { turns })).toContain('coeliac');
    expect(await ana.block('where should we go then?')).not.toContain('coeliac');
    expect(await ana.block('Which testing library should I use?', { turns })).not.toContain('coeliac');
  });

  it('gives the best there is when asked', async () => {
    expect(await ana.block('write a haiku', { asked: true })).toContain('haiku');
    expect(await ana.block('', { asked: true })).toContain('City: Porto');
  });
});

describe('what is left out', () => {
  it('an outdated fact and its sentence, unless the question is what was', async () => {
    const now = await ana.block('Where do I live?');
    expect(now).toContain('City: Porto');
    expect(now).not.toContain('Oslo');
    expect(await ana.block('Where did I live before?')).toContain('Oslo');
  });

  it('a near-duplicate', async () => {
    expect((await ana.block('How much did I pay for the kayak?')).match(/340 euros/g)).toHaveLength(1);
  });

  it('what a block has brought already, in the draft or in a turn that the site reformatted', async () => {
    for (const draft of [dinner, 'Where did you tell me to moor the barge?']) {
      const block = await ana.block(draft);
      expect(await ana.block(`${block}${draft}`)).toBe('');
      expect(await ana.block(draft, { turns: [user('1', `${block.replace(/\s+/g, ' ')} Hello`)] })).toBe('');
    }
  });

  it('what the user has said in this chat, though not what they only named', async () => {
    const { digest } = (await storedIn(ana.memory)).find(({ turns }) => turns[0].text.includes('peanuts'));
    expect(await ana.block(dinner, { chat: digest })).not.toContain('peanuts');
    expect(await ana.block(dinner, { turns: [user('1', "Hi! I'm allergic to peanuts, sadly.")] })).not.toContain(
      'peanuts',
    );
    expect(await ana.block('Where should we eat satay with peanuts?')).toContain('Allergy: peanuts');
  });

  it('facts and quotations from outside the project', async () => {
    const { id } = (await storedIn(ana.memory)).find(({ turns }) => turns[0].text.includes('Porto'));
    const narrow = vi.spyOn(ana.memory.graph, 'narrow').mockReturnValue({ among: new Set([id]) });
    const { items } = await ana.suggest(dinner, { project: 1 });
    expect(narrow).toHaveBeenCalledWith({ topic: 1 });
    narrow.mockRestore();
    expect(items.map(({ text }) => text)).toEqual(['Porto']);
  });
});

describe('the budget', () => {
  it('holds the block with its wrapper', async () => {
    const drafts = fc.constantFrom(dinner, 'Where did you tell me to moor the barge?', 'What did I pay for?', '');
    await fc.assert(
      fc.asyncProperty(drafts, fc.nat(1500), fc.boolean(), async (draft, budget, asked) => {
        expect((await ana.block(draft, { budget, asked })).length).toBeLessThanOrEqual(budget);
      }),
      { seed: 6, numRuns: 30 },
    );
  });

  it('drops to a summary where the passage does not fit', async () => {
    expect(await ana.block('Where did you tell me to moor the barge?', { budget: 420 })).toMatch(
      /in short\):\n> Moor the barge at Hoorn/,
    );
  });

  it('is not spent on what is withheld', async () => {
    const destination = 'chat.example';
    await ana.memory.sharing.edit({ action: 'grant', destination, grant: { spaces: ['personal'], kinds: [] } });
    const { items } = await ana.suggest(dinner, { destination, budget: 145 });
    expect(items.filter(({ withheld }) => !withheld).map(({ text }) => text)).toEqual(['Porto']);
    expect(new Set(items.map(({ key }) => key)).size).toBe(items.length);
    expect(items.find(({ text }) => text === 'peanuts').withheld).toEqual({ reason: 'kind', kinds: ['health'] });
  });
});

describe('without the model', () => {
  it('goes by words when it fails', async () => {
    const failing = vi.spyOn(models, 'embedQuery').mockRejectedValue(new Error('No model.'));
    const blocks = [await ana.block('Which restaurant should we try?'), await ana.block('Write me a haiku')];
    failing.mockRestore();
    expect(blocks).toEqual([expect.stringContaining('coeliac'), '']);
  });

  it('does not repeat a fact that the draft states, after the wait for it has run out', async () => {
    const overdue = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(AbortSignal.abort());
    const block = await ana.block('I have a peanuts allergy. Suggest a recipe for my dinner tonight.');
    overdue.mockRestore();
    expect(block).toContain('coeliac');
    expect(block).not.toContain('peanuts');
  });

  it('stops waiting for it when a newer draft comes', async () => {
    const hanging = vi.spyOn(models, 'embedQuery').mockReturnValueOnce(new Promise(() => {}));
    const never = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(new AbortController().signal);
    const pauseWork = vi.fn();
    const api = suggestionsFeature({ memory: ana.memory, call: callWrapper(ana.memory, { pauseWork }) });
    const ask = (text) => api.suggest({ draft: { text, turns: [] }, budget: 4000 });
    const older = ask('Where should we have lunch');
    await vi.waitFor(() => expect(hanging).toHaveBeenCalled(), 30_000);
    const answers = await Promise.all([older, ask('Where should we have lunch today?')]);
    for (const spy of [hanging, never]) spy.mockRestore();
    for (const { items } of answers) expect(blockOf(items)).toContain('Porto');
    expect(pauseWork).toHaveBeenCalledTimes(2);
  });
});

describe.each(['English', 'multilingual'])('in Japanese, with the %s model', (model) => {
  let yui: typeof ana;
  beforeAll(async () => {
    const captures = [
      said('私は福岡に住んでいます。'),
      said('私はそばアレルギーです。'),
      said('プリンターの設定を教えてください。辛い料理は苦手です。'),
      said('ホラー映画は嫌いです。'),
      said('先月、京都の松葉旅館を予約しました。'),
      page('haiku', '俳句は五七五の短い詩です。インストールは不要です。'),
    ];
    yui = await suggesting(captures, model === 'English' ? models : await nodeModels(multilingualEmbedder));
  }, 600_000);

  it('suggests what the goal and the question call for', async () => {
    const block = await yui.block('金曜日はどこで食事しようか');
    for (const wanted of ['福岡', 'そば', '辛い料理']) expect(block).toContain(wanted);
    expect(block).not.toMatch(/ホラー|プリンター/);
    expect(await yui.block('週末に見る映画を選んでほしい')).toContain('ホラー');
    expect(await yui.block('前に予約した旅館はどこでしたか')).toContain('松葉旅館');
    const turns = [user('1', '金曜日に友達と夕食に行きます。'), assistant('2', 'レストランを探しましょう。')];
    expect(await yui.block('じゃあ、どこがいいかな？', { turns })).toContain('そば');
  });

  it('is silent where nothing is needed', async () => {
    const drafts = (await labelledIn('held-out.txt')).filter(
      ({ label, text }) => !['past', 'advice'].includes(label) && /[\u3040-\u30ff]/.test(text),
    );
    expect(drafts.length).toBeGreaterThan(12);
    for (const { text } of drafts) expect(await yui.block(text), text).toBe('');
  });
});
