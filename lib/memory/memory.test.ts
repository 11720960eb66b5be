import { describe, expect, it } from 'vitest';
import {
  assistant,
  chat,
  day,
  embedAll,
  found,
  page,
  testMemory,
  today,
  user,
  wordModels,
} from '../../tests/support/memory';
import { captureLimits } from '../core/capture-limits';
import { addToInbox } from '../store/inbox';
import { recall } from './recall/recall';
import type { Forgotten } from './sources/forgetting';
import { recentCards } from './timeline/recent';

const onlySource = async (memory) =>
  memory.sources.read(
    memory.timeline.sourceIds({ site: 'example.org' })[0] ?? memory.timeline.sourceIds({ site: '' })[0],
  );
const toInbox = async ({ database }, capture) => addToInbox(database, await database.public.get('inboxKey'), capture);

describe('capturing', () => {
  it('finds an exact token before anything is embedded, and when the model fails', async () => {
    const failing = () => Promise.reject(new Error('no model'));
    const { memory } = await testMemory({ ...wordModels(), embedQuery: failing, embedPassages: failing });
    await memory.sources.remember([page('a', 'It ends with ERR_7731 each time.'), page('b', 'Nothing of note.')]);
    await expect(memory.indexing.embedNext()).rejects.toThrow('no model');
    expect(await found(memory, 'err_7731')).toEqual(['It ends with ERR_7731 each time.']);
  });

  it('keeps one source for one page, and one for each #/route', async () => {
    const { memory } = await testMemory();
    const same = ['a?x=1&y=2', 'a?y=2&x=1#part', 'a/?x=1&utm_source=mail&y=2'];
    await memory.sources.remember([...same, 'app#/one', 'app#/two'].map((name) => page(name, 'Some text')));
    expect(memory.index.size().sources).toBe(3);
  });

  it('adds a visit for a revisit, but none for a repeated delivery, and never goes back to older text', async () => {
    const { memory } = await testMemory();
    const [first, second] = [page('a', 'Some words.', { at: today - 9 * day }), page('a', 'Some words. And more.')];
    for (const capture of [first, second, second, first]) await memory.sources.remember([capture]);
    expect(await onlySource(memory)).toMatchObject({ visits: [first.at, second.at], turns: [{ text: second.text }] });
    expect(memory.index.size().sources).toBe(1);
  });

  it('keeps the saved copy when a revisit finds only a paywall', async () => {
    const { memory } = await testMemory();
    const article = page('a', 'A long article about tides. '.repeat(9).trim(), { title: 'Tides' });
    await memory.sources.remember([article, page('a', 'Subscribe to keep reading', { title: 'Subscribe', at: today })]);
    expect(await onlySource(memory)).toMatchObject({
      title: 'Tides',
      visits: [article.at, today],
      turns: [{ text: article.text }],
    });
  });

  it('merges the windows of a long chat in order, and keeps a message that was sent twice', async () => {
    const { memory } = await testMemory();
    const turns = [
      user('0', 'yes'),
      assistant('1', 'one'),
      user('2', 'yes'),
      assistant('3', 'three'),
      user('4', 'four'),
    ];
    for (const window of [turns.slice(2, 4), turns.slice(0, 3), turns.slice(3)])
      await memory.sources.remember([chat(window)]);
    await memory.sources.remember([chat([assistant('3', 'three again')], { at: today })]);
    expect((await onlySource(memory)).turns.map(({ text }) => text)).toEqual([
      'yes',
      'one',
      'yes',
      'three again',
      'four',
    ]);
  });

  it('embeds only the new turns of a chat, and nothing again after a restart', async () => {
    const { memory, models, reopen } = await testMemory();
    await memory.sources.remember([chat([user('0', 'first')])]);
    await embedAll(memory);
    await memory.sources.remember([chat([user('0', 'first'), assistant('1', 'second')])]);
    await embedAll(await reopen());
    await embedAll(await reopen());
    expect(models.embedded).toEqual(['first', 'second']);
  });

  it('redacts before it stores or embeds', async () => {
    const { memory, models } = await testMemory();
    const secrets = 'postgres://app:hunter2secret@db.example/main and 4111 1111 1111 1111';
    await memory.sources.remember([page('a?access_token=hunter2secret', `Use ${secrets}`, { title: secrets })]);
    await embedAll(memory);
    expect(JSON.stringify([await onlySource(memory), models.embedded])).not.toMatch(/hunter2secret|4111 1111/);
  });

  it.each([
    [page('a', ' \n '), /no text/],
    [page('a', 'x'.repeat(captureLimits.textLength + 1)), /longer than 16,000,000/],
    [page('a', 'text', { url: 'javascript:alert(1)' }), /http and https/],
    [chat([]), /no turns/],
  ])('names what is wrong with bad capture %#', async (capture, message) => {
    const { memory } = await testMemory();
    await expect(memory.sources.remember([capture])).rejects.toThrow(message);
  });
});

describe('the inbox', () => {
  it('keeps an entry until its source is committed', async () => {
    const { memory, profile, reopen } = await testMemory();
    await toInbox(profile, page('a', 'Waiting words'));
    profile.database.segments.hook('creating', function fullDisk() {
      profile.database.segments.hook('creating').unsubscribe(fullDisk);
      throw new Error('disk full');
    });
    await expect(memory.sources.drainInbox()).rejects.toThrow('disk full');
    expect([memory.index.size().sources, await profile.database.sources.count()]).toEqual([0, 0]);
    const restarted = await reopen();
    expect(await restarted.sources.drainInbox()).toEqual({ entries: 1, damaged: 0 });
    expect([await found(restarted, 'waiting'), await profile.database.inbox.count()]).toEqual([['Waiting words'], 0]);
  });

  it('reports a damaged entry and takes in the rest', async () => {
    const { memory, profile } = await testMemory();
    await profile.database.inbox.add(new Uint8Array(200), '0');
    await toInbox(profile, page('a', 'Intact'));
    expect(await memory.sources.drainInbox()).toEqual({ entries: 2, damaged: 1 });
    expect(await found(memory, 'intact')).toEqual(['Intact']);
  });
});

describe('pinning and forgetting', () => {
  it('keeps a pinned quotation when the page changes', async () => {
    const { memory } = await testMemory();
    await memory.sources.remember([page('a', 'The old price')]);
    await memory.sources.pin((await onlySource(memory)).id, 'The old price');
    await memory.sources.remember([page('a', 'The new price', { at: today })]);
    expect(
      (await recentCards(memory.index.entries(), memory.records)).pinned.map((card) => card.matches[0].text),
    ).toEqual(['The old price']);
  });

  it('drops a capture from before the forgetting, and accepts a later visit', async () => {
    const { memory } = await testMemory();
    await memory.sources.remember([page('a', 'Gone')]);
    await memory.forgetting.forget(memory.timeline.sourceIds({ site: 'example.org' }));
    await memory.sources.remember([page('a', 'Gone')]);
    expect(memory.index.size().sources).toBe(0);
    await memory.sources.remember([page('a', 'Back', { at: today + 1 })]);
    expect(await found(memory, 'back')).toEqual(['Back']);
  });

  it('gives no vector to a source that was forgotten while it was being embedded, and can undo', async () => {
    const models = wordModels();
    const { memory, profile } = await testMemory(models);
    await memory.sources.remember([page('a', 'Fleeting')]);
    const { embedPassages } = models;
    let forgotten: Forgotten | undefined;
    models.embedPassages = async (texts) => {
      forgotten = await memory.forgetting.forget(memory.timeline.sourceIds({ site: 'example.org' }));
      return embedPassages(texts);
    };
    await memory.indexing.embedNext();
    expect(await profile.database.vectors.count()).toBe(0);
    await memory.forgetting.undo(forgotten);
    expect(await found(memory, 'fleeting')).toEqual(['Fleeting']);
  });
});

describe('damage', () => {
  const flip = async (table) => {
    const [key] = await table.toCollection().primaryKeys();
    const row = await table.get(key);
    row[row.length >> 1] ^= 1;
    await table.put(row, key);
  };
  async function filled() {
    const setup = await testMemory();
    for (const name of ['alpha', 'beta']) await setup.memory.sources.remember([page(name, `About ${name}`)]);
    await embedAll(setup.memory);
    return setup;
  }

  it('rebuilds a damaged segment from its sources, with progress', async () => {
    const { profile, reopen } = await filled();
    await flip(profile.database.segments);
    const memory = await reopen();
    expect(memory.index.size().sources).toBe(1);
    const progress = [];
    await memory.indexing.repair((...step) => progress.push(step));
    await embedAll(memory);
    expect(progress).toEqual([[0, 1]]);
    expect((await reopen()).index.size()).toEqual({ sources: 2, passages: 2, embedded: 2 });
    expect((await found(memory, 'alpha'))[0]).toBe('About alpha');
  });

  it('embeds the passages of a damaged vector page again', async () => {
    const { profile, reopen, models } = await filled();
    await flip(profile.database.vectors);
    await embedAll(await reopen());
    expect(models.embedded.slice(2)).toEqual(['About alpha']);
  });

  it('embeds everything again for another model, and searches by words meanwhile', async () => {
    const memory = await (await filled()).reopen(wordModels('other'));
    expect([memory.index.size().embedded, await found(memory, 'beta')]).toEqual([0, ['About beta']]);
    await embedAll(memory);
    expect(memory.index.size().embedded).toBe(2);
  });

  it('does not let a damaged source hold up the others', async () => {
    const { memory, profile } = await testMemory();
    await memory.sources.remember([page('a', 'One'), page('b', 'Two')]);
    await flip(profile.database.sources);
    await embedAll(memory);
    expect(memory.index.size()).toEqual({ sources: 1, passages: 1, embedded: 1 });
  });
});

describe('links, documents and readings', () => {
  const link = { kind: 'link', url: 'https://www.example.org/a', title: 'Kettles', at: today };
  const sourceOf = async (memory) =>
    memory.sources.read((await recentCards(memory.index.entries(), memory.records)).latest[0].sourceId);

  it('turns a link into the page, whichever comes first, and says what became of each capture', async () => {
    const read = page('a', 'Tea');
    for (const [captures, outcomes] of [
      [
        [link, link, read],
        ['added', 'present', 'updated'],
      ],
      [
        [read, link],
        ['added', 'present'],
      ],
    ]) {
      const { memory } = await testMemory();
      expect(await memory.sources.remember(captures)).toEqual(outcomes);
      expect(await sourceOf(memory)).toMatchObject({
        kind: 'page',
        turns: [{ text: 'Tea' }],
        visits: [today - day, today],
      });
    }
  });

  it('keeps the page numbers of a document, and knows a file by its text', async () => {
    const { memory } = await testMemory();
    const file = { kind: 'document', title: 'Manual', pages: ['Cover', ' ', 'Descaling'], at: today };
    expect(await memory.sources.remember([file, { ...file, title: 'Manual (1)' }])).toEqual(['added', 'present']);
    expect((await recall({ text: 'descaling' }, memory)).cards[0].matches[0].page).toBe(3);
  });

  it('keeps the fullest report of each visit, and none for a page that it lacks', async () => {
    const { memory } = await testMemory();
    const reading = { at: today, seconds: 90, depth: 0.5, selections: 1, copies: 0 };
    const report = (name, more) => ({ kind: 'reading', url: `https://example.org/${name}`, ...reading, ...more });
    await memory.sources.remember([page('a', 'Tea'), report('a'), report('a', { seconds: 5 }), report('b')]);
    expect([memory.index.size().sources, (await sourceOf(memory)).readings]).toEqual([1, [reading]]);
  });
});
