import { openChat, resumeChat, type SavedChat, say } from '../fixtures/chat';
import { chatLayouts } from '../fixtures/chat-layouts';
import { type App, expect, test } from '../harness';
import { saved, transcript } from '../harness/chats';
import { call, sources, tabIdOf, titles } from '../harness/tabs';

/** Once another chat is stored, what happened before in any chat has had its two looks. */
async function readAnotherChat(app: App): Promise<void> {
  const other = saved('Other', ['Hello', 'Hi.']);
  const page = await openChat(app, { layout: 'chatgpt', saved: [other] }, `/c/${other.id}`);
  await expect.poll(() => titles(app)).toContain('Other');
  await page.close();
}

test('an edited prompt takes the place of its branch', async ({ app }) => {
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
});

test('marks a long chat as partial, until “Capture whole chat” has scrolled through it @long', async ({ app }) => {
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
});

test('leaves out what was said during a pause, after resuming and after a reload', async ({ app }) => {
  const tea = saved('Tea', ['Which tea?', 'Oolong.']);
  const script = { layout: 'claude' as const, saved: [tea], answers: ['Private ⏸ answer.', 'Noted.'] };
  const chat = await openChat(app, script, `/chat/${tea.id}`);
  await expect.poll(() => titles(app)).toEqual(['Tea']);

  await app.setSettings({ paused: true });
  await say(chat, 'Private prompt');
  const held = (): Promise<unknown[]> => app.control.evaluate('chrome.storage.session.get().then(Object.values)');
  await expect.poll(held).toContainEqual(['turn-2', 'turn-3']);
  await app.setSettings({ paused: false });
  await resumeChat(chat);
  await say(chat, 'Thanks');
  const open = ['self: Which tea?', 'assistant: Oolong.', 'self: Thanks', 'assistant: Noted.'];
  await expect.poll(() => transcript(app, 'Tea')).toEqual(open);

  tea.exchanges.push(['Private prompt', 'Private answer.'], ['Thanks', 'Noted.']);
  await openChat(app, { ...script, saved: [{ ...tea, title: 'Reloaded' }] }, `/chat/${tea.id}`);
  await expect.poll(() => transcript(app, 'Reloaded')).toEqual(open);
});

test('a forgotten chat whose tab is open comes back only with a new turn, and without the old ones', async ({
  app,
}) => {
  const tea = saved('Tea', ['Which tea?', 'Oolong.']);
  const chat = await openChat(app, { layout: 'claude', saved: [tea] }, `/chat/${tea.id}`);
  await expect.poll(() => titles(app)).toEqual(['Tea']);
  for (const { id } of await sources(app)) await app.engine.forget(id);

  await chat.evaluate(() => {
    document.title = 'Renamed';
  });
  await readAnotherChat(app);
  expect(await titles(app)).toEqual(['Other']);

  await say(chat, 'How hot?');
  await expect.poll(() => transcript(app, 'Renamed')).toEqual(['self: How hot?', 'assistant: Noted.']);
});
