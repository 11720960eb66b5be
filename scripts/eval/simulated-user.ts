import type { Capture } from '../../lib/core/capture';
import type { Item } from '../../lib/core/item';
import type { Models } from '../../lib/core/model-calls';
import { defaultBudget, type Feedback, type Suggestions } from '../../lib/core/suggestions/suggestion';
import type { Memory } from '../../lib/memory/memory';
import { filledMemory } from '../node/memory';
import { seededRandom } from '../node/random';

/** Sample data. */
const hobbies = ['sourdough baking', 'trail running', 'jazz piano', 'film photography', 'balcony gardening', 'chess'];
const practised = [
  (hobby: string): string => `Any tips on ${hobby} for me?`,
  (hobby: string): string => `What should I try next in ${hobby}?`,
  (hobby: string): string => `What did I find out about ${hobby}?`,
];
const unseen = [
  (hobby: string): string => `Can you recommend a ${hobby} goal for me?`,
  (hobby: string): string => `What have I said or read about ${hobby}?`,
];
const at = Date.UTC(2026, 0, 1);
const slipChance = 0.1;

function sourcesOn(hobby: string, number: number): Capture[] {
  const page = (name: string, text: string): Capture => {
    return { kind: 'page', url: `https://example.org/${number}/${name}`, title: `${hobby}: ${name}`, text, at };
  };
  const chat = (name: string, said: string, answer: string): Capture => {
    const turns = [
      { id: '1', author: 'self' as const, text: said },
      { id: '2', author: 'assistant' as const, text: answer },
    ];
    return { kind: 'chat', conversation: `${number} ${name}`, title: '', turns, at };
  };
  return [
    page('a guide', `Good ${hobby} starts with short, regular practice.`),
    page('mistakes', `The commonest mistake in ${hobby} is to rush the basics.`),
    chat('progress', `My ${hobby} got better in spring.`, `To go further in ${hobby}, set one goal for each week.`),
    chat(
      'trouble',
      `Lately ${hobby} has felt like hard work.`,
      `A plateau in ${hobby} passes when you vary the routine.`,
    ),
  ];
}

export const hobbyist = (models: Models): Promise<Memory> => filledMemory(hobbies.flatMap(sourcesOn), models, () => at);

type Taste = (item: Item, hobby: string) => boolean;

/** Has no use for one voice, for a fifth of the sources, or for any context on one hobby. */
function hiddenTaste(random: () => number): Taste {
  const [voice, subject] = [['self', 'assistant', 'other'], hobbies].map(
    (all) => all[Math.floor(random() * all.length)],
  );
  const likes = new Map<string | undefined, boolean>();
  return ({ quote, sourceIds: [source] }, hobby) => {
    if (!likes.has(source)) likes.set(source, random() > 0.2);
    return hobby !== subject && (quote?.match.author ?? 'self') !== voice && likes.get(source) === true;
  };
}

type Tally = { wanted: number; unwanted: number };

const suggested = (memory: Memory, text: string, hour: number): Promise<Suggestions> =>
  memory.suggester.suggest({ draft: { text, turns: [], at: at + hour * 3_600_000 }, budget: defaultBudget });

async function tally(memory: Memory, wants: Taste, hour: number): Promise<Tally> {
  let later = hour;
  const verdicts: boolean[] = [];
  for (const hobby of hobbies)
    for (const draft of unseen)
      verdicts.push(...(await suggested(memory, draft(hobby), later++)).items.map((item) => wants(item, hobby)));
  const wanted = verdicts.filter(Boolean).length;
  return { wanted, unwanted: verdicts.length - wanted };
}

/** What a user with a hidden taste is offered for new drafts, without learning and after 100 interactions with some slips. */
export async function simulate(memory: Memory, seed: number): Promise<{ off: Tally; on: Tally }> {
  const random = seededRandom(seed * 7_919_113);
  const pick = <Each>(all: Each[]): Each => all[Math.floor(random() * all.length)] as Each;
  const wants = hiddenTaste(random);
  await memory.suggester.learning.reset();
  const start = seed * 1_000;
  const off = await tally(memory, wants, start + 100);
  for (let round = 0; round < 100; round++) {
    const hobby = pick(hobbies);
    const { id, items } = await suggested(memory, pick(practised)(hobby), start + round);
    const feedback = items.map((item): Feedback => {
      return { key: item.key, action: wants(item, hobby) === random() > slipChance ? 'inserted' : 'unticked' };
    });
    await memory.suggester.learning.hear(id, feedback);
  }
  return { off, on: await tally(memory, wants, start + 100) };
}
