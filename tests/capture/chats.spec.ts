import { chatPage, openChat, resumeChat, type SavedChat, say } from '../../cli/demo/chat/chat';
import { chatLayouts } from '../../cli/demo/chat/chat-layouts';
import { expect, test } from '../harness';
import { readAnotherChat, saved, transcript } from '../harness/chats';
import { call, sources, tabIdOf, titles } from '../harness/tabs';

test('an edited prompt takes the place of its branch, which stays as an earlier version', async ({ app }) => {
  for (const layout of ['chatgpt', 'claude'] as const) {
    const tea = saved(layout, ['Which tea?', 'Oolong.'], ['How hot?', 'Boiling.'], ['Milk?', 'No.']);
    const chat = await openChat(app, { layout, saved: [tea] }, chatLayouts[layout].path(tea.id));
    const stored = () => expect.poll(() => transcript(app, layout), { intervals: [200] });
    const edit = async (prompt: string, text: string): Promise<void> => {
      await chat.getByText(prompt, { exact: true }).dblclick();
      await chat.getByRole('textbox', { name: 'Edit' }).fill(text);
      await chat.keyboard.press('Enter');
    };
    await stored().toHaveLength(6);
    await edit('How hot?', 'How long?');
    await stored().toEqual(['self: Which tea?', 'assistant: Oolong.', 'self: How long?', 'assistant: Noted.']);
    await edit('Which tea?', 'Which coffee?');
    await stored().toEqual(['self: Which coffee?', 'assistant: Noted.']);
  }

  const [{ id }] = await sources(app);
  const copy = await app.visit(app.url(`options.html#source=${encodeURIComponent(id)}`));
  const earlier = copy.getByRole('region', { name: 'Earlier versions' });
  await earlier.getByText('4 messages').last().click();
  await expect(earlier.getByText('Boiling.')).toBeVisible();
  await earlier.getByRole('button', { name: 'Forget earlier versions' }).click();
  await expect(earlier).toBeHidden();
  expect(JSON.stringify(await app.engine.sources.read(id))).not.toContain('Boiling');
});

test('marks a long chat as partial, until “Capture whole chat” has scrolled through it', async ({ app }) => {
  const exchanges = (count: number): SavedChat['exchanges'] =>
    Array.from({ length: count }, (_, at) => [at % 3 ? `Question ${at}` : 'yes', at % 2 ? `Answer ${at}` : 'Done.']);
  const [lazy, long] = [saved('Lazy', ...exchanges(30)), saved('Long', ...exchanges(100))];
  const other = await openChat(app, { layout: 'chatgpt', saved: [lazy], list: 'lazy' }, `/c/${lazy.id}`);
  const chat = await openChat(app, { layout: 'claude', saved: [long], list: 'virtual' }, `/chat/${long.id}`);
  const panel = await app.openPanel(chat);
  const strip = panel.getByRole('region', { name: 'This tab' });
  await expect(strip).toContainText('Partly remembered');
  await expect(panel.getByRole('article').getByText('Partial')).toHaveCount(2);
  expect(await transcript(app, 'Long')).toHaveLength(8);

  await call(app, 'captureWholeChat', { tabId: await tabIdOf(app, other) });
  await strip.getByRole('button', { name: 'Capture whole chat' }).click();
  await expect(strip).toContainText('Capturing…');
  await expect(strip).toContainText('Remembered', { timeout: 60_000 });
  for (const { title, exchanges: all } of [lazy, long]) {
    const turns = all.flatMap(([prompt, answer]) => [`self: ${prompt}`, `assistant: ${answer}`]);
    await expect.poll(() => transcript(app, title)).toEqual(turns);
  }
  await expect(panel.getByRole('article').getByText('Partial')).toHaveCount(0);
  await expect(chat.getByText('Answer 99')).toBeInViewport();
});

test('does not file lingering turns under the next chat', async ({ app }) => {
  const [tea, rain] = [saved('Tea', ['Which tea?', 'Oolong.']), saved('Rain', ['Will it rain?', 'At noon.'])];
  const chat = await openChat(app, { layout: 'chatgpt', saved: [tea, rain], lingers: true }, `/c/${tea.id}`);
  await expect.poll(() => titles(app)).toEqual(['Tea']);
  await chat.getByRole('link', { name: 'Rain' }).click();

  await readAnotherChat(app);
  expect(await titles(app)).toEqual(['Other', 'Tea']);
  await resumeChat(chat);
  await expect.poll(() => transcript(app, 'Rain')).toEqual(['self: Will it rain?', 'assistant: At noon.']);
  expect(await transcript(app, 'Tea')).toEqual(['self: Which tea?', 'assistant: Oolong.']);
});

test('keeps turns that have left a virtual list, and waits for a chat’s real id', async ({ app }) => {
  const chat = await openChat(app, { layout: 'chatgpt', title: 'Count', mounted: 1, idDelayMs: 2_500 });
  await say(chat, 'one');
  await expect.poll(() => transcript(app, 'Count')).toHaveLength(2);
  await say(chat, 'two');
  await expect
    .poll(() => transcript(app, 'Count'))
    .toEqual(['self: one', 'assistant: Noted.', 'self: two', 'assistant: Noted.']);
  expect(await titles(app)).toEqual(['Count']);

  await test.step('a redraw that changes no turn sends nothing', async () => {
    await app.control.evaluate(() => {
      const sent: string[] = [];
      chrome.runtime.onMessage.addListener(
        ({ route, input }) => void (route === 'captureChat' && sent.push(input.title)),
      );
      Object.assign(window, { sent });
    });
    await chat.evaluate(() => document.body.append(document.createElement('div')));
    await readAnotherChat(app);
    expect(await app.control.evaluate('sent')).toEqual(['Other']);
  });
});

test('keeps nothing of a temporary chat, and does not take a shared one for the user’s words', async ({ app }) => {
  const next = saved('Next', ['Hello', 'Hi.']);
  const incognito = await openChat(app, { layout: 'claude', saved: [next], lingers: true }, '/new?incognito=');
  await say(incognito, 'A private question');
  await expect(incognito.getByRole('button', { name: 'Send' })).toBeVisible();
  expect(await call(app, 'tabStatus', { tabId: await tabIdOf(app, incognito) })).toMatchObject({
    status: 'temporary-chat',
  });
  await incognito.evaluate((path) => history.pushState(null, '', path), `/chat/${next.id}`);

  const [hidden, shared] = [saved('Hidden', ['Also private', 'Yes.']), saved('Shared', ['I live in Oslo', 'Nice.'])];
  await openChat(app, { layout: 'chatgpt', saved: [hidden] }, `/c/${hidden.id}?temporary-chat=true`);
  await openChat(app, { layout: 'chatgpt', saved: [shared] }, `/share/${shared.id}`);

  await expect.poll(() => transcript(app, 'Shared')).toEqual(['other: I live in Oslo', 'assistant: Nice.']);
  expect(await titles(app)).toEqual(['Shared']);

  await test.step('where a shared chat has an address like the user’s own, the list of their chats decides', async () => {
    const [own, theirs] = [saved('Own', ['I live in Bergen', 'Wet.']), saved('Theirs', ['I live in Lima', 'Dry.'])];
    const layout = chatLayouts.perplexity;
    await openChat(app, { layout: 'perplexity', saved: [own] }, layout.path(own.id));
    await expect.poll(() => transcript(app, 'Own')).toEqual(['self: I live in Bergen', 'assistant: Wet.']);
    const unlisted = chatPage({ layout: 'perplexity', saved: [theirs] }).replace(/<a href="[^"]+">Theirs<\/a>/, '');
    const chat = await app.visit(layout.origin + layout.path(theirs.id), unlisted);
    await expect.poll(() => transcript(app, 'Theirs')).toEqual(['other: I live in Lima', 'assistant: Dry.']);
    await say(chat, 'How dry?');
    await expect
      .poll(() => transcript(app, 'Theirs'))
      .toEqual(['other: I live in Lima', 'assistant: Dry.', 'self: How dry?', 'assistant: Noted.']);
  });
});

test('keeps every turn of a chat whose rows are numbered anew as older ones load', async ({ app }) => {
  const long = saved(
    'Long',
    ...Array.from({ length: 30 }, (_, at) => [at % 3 ? `Question ${at}` : 'yes', `Answer ${at}`]),
  );
  const all = long.exchanges.flatMap(([prompt, answer]) => [`self: ${prompt}`, `assistant: ${answer}`]);
  const turns = long.exchanges
    .flat()
    .map((text, at) => ({ id: `export-${at}`, author: at % 2 ? 'assistant' : 'self', text }));
  const conversation = `claude:${long.id}`;
  await app.engine.sources.remember([
    { kind: 'chat', conversation, title: 'Imported', turns, whole: true, at: Date.now() - 1e7 },
  ]);

  const chat = await openChat(app, { layout: 'claude', saved: [long], list: 'lazy' }, `/chat/${long.id}`);
  await expect.poll(() => titles(app)).toEqual(['Long']);
  await call(app, 'captureWholeChat', { tabId: await tabIdOf(app, chat) });
  const firstId = async () => (await sources(app))[0].turns[0].id;
  await expect.poll(firstId, { timeout: 60_000 }).not.toBe('export-0');
  expect(await transcript(app, 'Long')).toEqual(all);
  expect((await sources(app))[0].earlier).toBeUndefined();
});

test('goes on after a paste of three million characters', async ({ app }) => {
  const log = Array.from({ length: 100_000 }, (_, at) => `line ${at} of the pasted sample log`).join(' ');
  const paste = saved('Paste', [log, 'That is long.']);
  const chat = await openChat(app, { layout: 'chatgpt', saved: [paste] }, `/c/${paste.id}`);
  const lengths = async () => (await sources(app))[0]?.turns.map(({ text }) => text.length);
  await expect.poll(lengths, { timeout: 120_000, intervals: [2_000] }).toEqual([log.length, 13]);
  await say(chat, 'And?');
  await expect.poll(lengths, { timeout: 120_000, intervals: [2_000] }).toEqual([log.length, 13, 4, 6]);
});
