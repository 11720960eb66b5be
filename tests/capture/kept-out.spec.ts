import { openChat, resumeChat, say } from '../../cli/demo/chat/chat';
import { expect, test } from '../harness';
import { readAnotherChat, saved, transcript, untilFollowed } from '../harness/chats';
import { sources, titles } from '../harness/tabs';

test('leaves out what was said during a pause, after resuming and after a restart', async ({ app: first }) => {
  const [tea, rain] = [saved('Tea', ['Which tea?', 'Oolong.']), saved('Rain', ['Will it rain?', 'At noon.'])];
  const script = { layout: 'claude' as const, saved: [tea, rain], answers: ['Private ⏸ answer.', 'Noted.'] };
  const chat = await openChat(first, script, `/chat/${tea.id}`);
  await expect.poll(() => titles(first)).toEqual(['Tea']);

  await first.setSettings({ paused: true });
  await say(chat, 'Private prompt');
  const opened = await openChat(first, script, `/chat/${rain.id}`);
  await untilFollowed(first, opened);
  await expect(opened.getByText('At noon.')).toBeVisible();
  await opened.close();
  await first.setSettings({ paused: false });
  await resumeChat(chat);
  await say(chat, 'Thanks');
  const open = ['self: Which tea?', 'assistant: Oolong.', 'self: Thanks', 'assistant: Noted.'];
  await expect.poll(() => transcript(first, 'Tea')).toEqual(open);

  const app = await first.relaunch();
  tea.exchanges.push(['Private prompt', 'Private answer.'], ['Thanks', 'Noted.']);
  const later = { ...script, saved: [{ ...tea, title: 'Reloaded' }, rain] };
  await openChat(app, later, `/chat/${tea.id}`);
  await expect.poll(() => transcript(app, 'Reloaded')).toEqual(open);

  await test.step('a chat that was only opened during the pause is captured afterwards', async () => {
    await openChat(app, later, `/chat/${rain.id}`);
    await expect.poll(() => transcript(app, 'Rain')).toEqual(['self: Will it rain?', 'assistant: At noon.']);
  });
});

test('a forgotten chat stays so when its tab reloads, and comes back only with what is said since', async ({ app }) => {
  const tea = saved('Tea', ['Which tea?', 'Oolong.']);
  const chat = await openChat(app, { layout: 'claude', saved: [tea] }, `/chat/${tea.id}`);
  await expect.poll(() => titles(app)).toEqual(['Tea']);
  for (const { id } of await sources(app)) await app.engine.forgetting.source(id);

  await chat.evaluate(() => {
    document.title = 'Renamed';
  });
  await readAnotherChat(app);
  await chat.reload();
  await untilFollowed(app, chat);
  await readAnotherChat(app);
  expect(await titles(app)).toEqual(['Other', 'Other']);
  const panel = await app.openPanel(chat);
  await expect(panel.getByRole('region', { name: 'This tab' })).toContainText('Forgotten');

  await say(chat, 'How hot?');
  await expect.poll(() => transcript(app, '')).toEqual(['self: How hot?', 'assistant: Noted.']);
});
