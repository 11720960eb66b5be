import { expect, it } from 'vitest';
import { catchUp } from '../../../scripts/node/memory';
import { chat, page, testMemory, user } from '../../../tests/support/memory';
import { recall } from '../recall/recall';
import { answerToolCall } from './answer';
import { ToolClients } from './clients';

async function filled(captures, grant) {
  const { memory } = await testMemory();
  await memory.sharing.edit({ action: 'space', space: { id: 'open', name: 'Open', isPublic: true } });
  await memory.sharing.edit({ action: 'site', site: 'firm.example', marks: { space: 'work' } });
  await memory.sharing.edit({ action: 'site', site: 'open.example', marks: { space: 'open' } });
  await memory.sources.remember(captures);
  await catchUp(memory);
  const clients = new ToolClients(memory.store, memory.sharing, () => {});
  const caller = { name: 'Editor', key: 'k' };
  await clients.decide((await clients.meet(caller)).id, { kinds: [], ...grant });
  async function call(tool, input = {}) {
    const asked = { id: crypto.randomUUID(), call: { tool, input }, isPaused: false };
    const reply = await answerToolCall(memory, await clients.meet(caller), asked);
    return reply.text ?? `Error: ${reply.error}`;
  }
  const idOf = async (text) => (await recall({ text }, memory)).cards[0].sourceId;
  return { memory, clients, call, idOf };
}

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));

it('finds as many as were asked for behind better ones that are withheld', async () => {
  const { call } = await filled(
    [
      ...many(50, (at) => page('', `Kestrel kestrel plan ${at}.`, { url: `https://firm.example/${at}` })),
      ...many(70, (at) => page(`ill${at}`, `Kestrel kestrel asthma ${at}.`)),
      ...many(4, (at) => page(`bird${at}`, `Walk ${at} went along the river and past the mill, where a kestrel flew.`)),
    ],
    { spaces: ['personal'] },
  );
  const found = await call('search', { query: 'kestrel', limit: 3 });
  expect(found.match(/^> .*/gm)).toEqual(many(3, () => expect.stringContaining('along the river')));
  expect(await call('get_context', { prompt: 'What did I read about the kestrel?', max_characters: 4000 })).toContain(
    'river',
  );
});

it('answers for a withheld source as for none, and shows no neighbour of a withheld passage', async () => {
  const { memory, call, idOf } = await filled(
    [
      page('', 'The merger is in May.', { url: 'https://firm.example/merger' }),
      page('diary', 'A secret diary.'),
      chat([user('1', 'My asthma is worse.'), user('2', 'Which bus goes downtown?')]),
    ],
    { spaces: ['personal'] },
  );
  await memory.sources.mark(await idOf('diary'), { neverShare: true });
  const read = async (source) => call('read_source', { source, part: 1 });
  const none = await read('nothing');
  expect(none).toMatch(/^Error/);
  expect([await read(await idOf('merger')), await read(await idOf('diary'))]).toEqual([none, none]);
  expect(await call('search', { query: 'asthma', limit: 8 })).toBe('Nothing was found.');
  expect(memory.sharing.activity.list()).toEqual([]);
  expect((await read(await idOf('bus'))).match(/^> .*/gm)).toEqual(['> Which bus goes downtown?']);
});

it('reads a long source in parts that lose nothing', async () => {
  const lines = many(900, (at) => `Line ${at} of the long report on rivers.`);
  const { call, idOf } = await filled([page('long', lines.join('\n'))], { spaces: ['personal'] });
  const source = await idOf('rivers');
  const parts = [await call('read_source', { source, part: 1 }), await call('read_source', { source, part: 2 })];
  expect(parts.map((part) => part.endsWith('goes on in part 2.'))).toEqual([true, false]);
  expect(parts.join('\n').match(/(?<=^> ).*/gm)).toEqual(lines);
});

it('tells others only what was said in a public space', async () => {
  const { memory, call } = await filled(
    [
      chat([user('1', 'I live in Porto.'), user('2', 'I work at Siemens.')]),
      chat([user('1', 'I live in Porto.')], { conversation: 'bio', url: 'https://open.example/bio' }),
      page('', 'Thanks to my colleagues at Siemens.', { url: 'https://open.example/thanks' }),
      page('', 'Thanks to my readers in Porto.', { url: 'https://open.example/readers' }),
    ],
    { spaces: ['personal', 'open'], isPublicOnly: true, mayWriteNotes: true },
  );
  expect(memory.profile.facts().map(({ value }) => value)).toContain('Siemens');
  expect((await call('get_profile')).match(/^- .*/gm)).toEqual(['- City: Porto']);
  const found = await call('search', { query: 'thanks Siemens', limit: 8 });
  expect(found).toContain('my readers');
  expect(found).not.toContain('Siemens');
  expect(await call('remember_note', { text: 'Hello.' })).toMatch(/^Error/);
  await memory.sharing.edit({ action: 'space', space: { id: 'open', name: 'Open' } });
  expect(await call('search', { query: 'thanks', limit: 8 })).toBe('Nothing was found.');
});

it('keeps a note once, in a space of the tool, and out of the profile and preferences', async () => {
  const { memory, call, idOf } = await filled([], { spaces: ['open', 'work'], mayWriteNotes: true });
  for (const _ of [1, 2]) await call('remember_note', { text: 'I live in Oslo. I never eat meat.' });
  await catchUp(memory);
  expect(memory.index.size().sources).toBe(1);
  expect(await memory.sources.read(await idOf('Oslo'))).toMatchObject({ space: 'work', title: 'Note from Editor' });
  expect(memory.profile.facts()).toEqual([]);
  expect(memory.suggester.statedPreferences.entries().flatMap(([, stated]) => stated)).toEqual([]);
  expect(await call('search', { query: 'Oslo', limit: 1 })).toContain('From “Note from Editor”');
});

it('gives a taken name no grant, and lets only ten wait', async () => {
  const { clients } = await filled([], { spaces: ['personal'] });
  const met = await Promise.all(many(11, (at) => clients.meet({ name: 'editor', key: `${at}` })));
  const waiting = met.filter(Boolean);
  expect(new Set(waiting.map(({ name }) => name))).toEqual(new Set(many(10, (at) => `editor (${at + 2})`)));
  expect(waiting.filter(({ grant }) => grant)).toEqual([]);
});

it('answers as if a private source were not there', async () => {
  const open = page('bird', 'A kestrel flew by the mill.');
  const closed = page('clinic', 'Kestrel clinic: your results.', { title: 'Kestrel results', isPrivate: true });
  const [both, one] = [
    await filled([open, closed], { spaces: ['personal'] }),
    await filled([open], { spaces: ['personal'] }),
  ];
  const source = await both.idOf('clinic');
  const answers = async ({ call }) =>
    [
      await call('search', { query: 'kestrel results', limit: 1 }),
      await call('get_context', { prompt: 'What did I read about kestrel results?', max_characters: 4000 }),
      await call('read_source', { source, part: 1 }),
    ].map((text) => text.replace(/\[source .*\]/, ''));
  expect(await answers(both)).toEqual(await answers(one));
});
