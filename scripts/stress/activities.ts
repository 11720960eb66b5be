import { setTimeout as sleep } from 'node:timers/promises';
import type { Capture } from '../../lib/memory/capture';
import { budgets } from '../../lib/memory/metabolism/ledger';
import { saveNote } from '../browser/control';
import { commonWord, type Item } from './oracle';
import type { Trial } from './trial';

/** `step` is repeated until the kill. */
type Activity = { prepare?(trial: Trial): Promise<void>; step(trial: Trial): Promise<void> };

const filler = ' Sample text takes a while to seal, index and embed.';

function newItem({ items }: Trial, turns: number, sentences: number): Item {
  const mark = `m${items.length}x`;
  const texts = Array.from({ length: turns }, (_, at) => `A ${commonWord} ${mark} ${at}.${filler.repeat(sentences)}`);
  const item: Item = { mark, texts, state: 'sent' };
  items.push(item);
  return item;
}

function newPage(trial: Trial, sentences: number): Item {
  const item = newItem(trial, 1, sentences);
  const [url, title] = [`https://stress.example/${item.mark}`, `${commonWord} ${item.mark}`];
  item.capture = { kind: 'page', url, title, text: item.texts.join(), at: Date.now() };
  return item;
}

function newChat(trial: Trial): Item {
  const item = newItem(trial, 2, 0);
  const turns = item.texts.map((text, at) => ({ id: `${at}`, author: at ? 'assistant' : 'self', text }) as const);
  const title = `${commonWord} ${item.mark}`;
  item.capture = { kind: 'chat', conversation: `sample:${item.mark}`, title, turns, whole: true, at: Date.now() };
  return item;
}

async function remember({ engine }: Trial, items: Item[]): Promise<void> {
  await engine.remember(items.flatMap(({ capture }) => capture ?? []));
  for (const item of items) if (item.state === 'sent') item.state = 'acknowledged';
}

const several = (count: number, make: () => Item): Item[] => Array.from({ length: count }, make);

/** Greetings that fill the smallest budget, and get no vectors. */
async function fillBudget({ engine }: Trial): Promise<void> {
  if ((await engine.status()).passages > budgets.least) return;
  const turns = Array.from({ length: budgets.least / 2 }, (_, at) => ({
    id: `${at}`,
    author: 'assistant' as const,
    text: 'Hello!',
  }));
  await engine.remember(
    ['a', 'b'].map(
      (conversation): Capture => ({ kind: 'chat', conversation, title: 'Ballast', turns, at: Date.now() }),
    ),
  );
  for (const id of (await engine.allAbout('ballast', 0)).sourceIds) await engine.setNeverShorten(id, true);
  await engine.setStorage({ budget: budgets.least, agreed: true });
}

export const activities: Record<string, Activity> = {
  capture: {
    async step(trial) {
      const saving = several(3, () => newItem(trial, 1, 1)).map(async (item) => {
        await saveNote(trial.browser, item.texts.join());
        item.state = 'acknowledged';
      });
      await Promise.allSettled(saving);
    },
  },
  // An import that is run again hands in what it handed in before, forgotten or not.
  import: {
    step: (trial) => remember(trial, [...trial.pick(4, ({ capture }) => capture), ...several(4, () => newChat(trial))]),
  },
  embedding: {
    async prepare(trial) {
      await remember(trial, [newPage(trial, 1)]);
      while (['idle', 'loading'].includes((await trial.engine.status()).model.state)) await sleep(50);
      await remember(
        trial,
        several(3, () => newPage(trial, 14)),
      );
    },
    step: () => sleep(100),
  },
  // Each call writes a segment, and every eighth segment starts a merge.
  compaction: {
    async step(trial) {
      for (let call = 0; call < 4; call++) await remember(trial, [newPage(trial, 0)]);
    },
  },
  metabolism: {
    async prepare(trial) {
      await fillBudget(trial);
      await remember(
        trial,
        several(3, () => newPage(trial, 14)),
      );
    },
    step: async ({ engine }) => void (await engine.metabolise()),
  },
  forgetting: {
    prepare: (trial) => remember(trial, [newChat(trial), newPage(trial, 1)]),
    async step(trial) {
      for (const item of trial.pick(1, ({ state }) => state === 'acknowledged')) {
        const { sourceIds } = await trial.engine.allAbout(item.mark, 0);
        if (sourceIds.length !== 1) return;
        item.state = 'forgetting';
        await trial.engine.forgetSources(sourceIds);
        item.state = 'forgotten';
        await remember(trial, [item]);
      }
    },
  },
  passphrase: { step: (trial) => trial.passphrase.change(trial.browser, trial.random() < 0.5) },
};
