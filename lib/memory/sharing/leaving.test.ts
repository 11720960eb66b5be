import { describe, expect, it } from 'vitest';
import { storedIn } from '../../../scripts/node/memory';
import { page } from '../../../tests/support/memory';
import { said, suggesting } from '../../../tests/support/suggestions';
import { everything, lighthouse, sample } from '../../../tests/support/training';
import { factItem, quoteItem } from '../../core/item';
import { correctFact } from '../control/correct-fact';
import { recall } from '../recall/recall';

const destination = 'chat.example';

describe('a private source', () => {
  async function withPrivatePage() {
    const { memory, ...rest } = await suggesting([page('results', 'Your ferritin is 12.', { isPrivate: true })]);
    await memory.sharing.edit({ action: 'grant', destination, grant: everything });
    const [card] = (await recall({ text: 'ferritin' }, memory)).cards;
    const item = quoteItem(card, card.matches[0]);
    const release = (more) => memory.sharing.release({ id: 'r', destination, way: 'panel', items: [item], ...more });
    return { ...rest, memory, card, item, release };
  }

  it('is found, and leaves only by a click on that item', async () => {
    const { card, item, release, suggest } = await withPrivatePage();
    const [anyway, clicked] = [[item.key], [item.key]];
    expect(card.isPrivate).toBe(true);
    expect((await suggest('What was my ferritin?', { destination, asked: true })).items).toMatchObject([
      { withheld: { reason: 'private' } },
    ]);
    expect((await release({ anyway })).withheld).toEqual({ [item.key]: { reason: 'private' } });
    expect((await release({ anyway, destination: 'clipboard' })).sent).toEqual([]);
    for (const way of ['shortcut', 'automatic', 'writer', 'tool', 'training'])
      expect((await release({ way, anyway, clicked })).sent).toEqual([]);
    expect((await release({ clicked })).sent).toEqual([item]);
    expect((await release({ clicked, destination: 'new.example' })).withheld[item.key].reason).toBe('unasked');
  });

  it('is ordinary once the user says so, also after another visit', async () => {
    const { memory, card, item, release } = await withPrivatePage();
    await memory.sources.mark(card.sourceId, { isPrivate: false });
    await memory.sources.remember([
      page('results', 'Your ferritin is 12.', { isPrivate: true, at: Date.UTC(2026, 5, 17) }),
    ]);
    expect((await release()).sent).toEqual([item]);
  });

  it('holds back the facts that were said nowhere else', async () => {
    const { memory } = await suggesting([said(['I work at Acme.', 'I live in Porto.']), said('I live in Porto.', 3)]);
    await memory.sources.mark((await storedIn(memory)).find(({ turns }) => turns.length === 2).id, { isPrivate: true });
    const items = memory.profile.facts().map(factItem);
    const labels = await memory.sharing.labelsOf(items);
    expect(items.filter((_, at) => labels[at].isPrivate).map(({ text }) => text)).toEqual(['Acme']);
  });

  it('stays out of a training set', async () => {
    const { memory, exported, source } = await sample();
    expect((await exported()).all).toContain(lighthouse);
    await memory.sources.mark(await source('Skerry'), { isPrivate: true });
    expect((await exported()).all).not.toContain('Skerry');
  });
});

describe('a secret that reaches the way out', () => {
  const secret = `ghp_${'aB3d'.repeat(9)}`;

  it('is redacted in what is handed over and in the log', async () => {
    const { memory } = await suggesting([]);
    const items = [{ key: 'k', label: `From “${secret}”`, text: `Use ${secret} here.`, sourceIds: [] }];
    const { sent } = await memory.sharing.release({ id: 'r', destination, way: 'panel', items, anyway: ['k'] });
    expect(sent[0].text).toMatch(/^Use .* here\.$/);
    expect(JSON.stringify([sent, memory.sharing.activity.list()])).not.toContain(secret);
  });

  it('keeps the examples that hold it out of a training set', async () => {
    const { memory, exported } = await sample();
    await correctFact(memory, { action: 'add', claim: { subject: 'self', slot: 'tool', value: `GitHub ${secret}` } });
    expect((await exported()).all).not.toContain(secret);
  });
});
