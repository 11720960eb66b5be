import type { Page } from '@playwright/test';
import { openChat, resumeChat, say } from '../../cli/demo/chat/chat';
import { type Build, builds, openAnyChat, originOf, sendDraft } from '../fixtures/any-chat';
import { type App, expect, test } from '../harness';
import { expectAccessible } from '../harness/accessibility';
import { saved, transcript, untilFollowed } from '../harness/chats';
import { sources } from '../harness/tabs';

const answers = ['Pack a coat and ⏸ boots.\n\n- Wool socks\n- A hat', 'yes', 'Noted.', 'Noted.'];

async function composeWithInputMethod(chat: Page): Promise<void> {
  const cdp = await chat.context().newCDPSession(chat);
  await chat.getByRole('textbox').focus();
  await cdp.send('Input.imeSetComposition', { text: 'とうきょう', selectionStart: 5, selectionEnd: 5 });
  await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
  await cdp.send('Input.insertText', { text: '東京' });
}

async function holdChat(app: App, chat: Page, build: Build): Promise<void> {
  const box = chat.getByRole('textbox');
  const stored = () => expect.poll(() => transcript(app, build), { message: build, intervals: [500] });
  await box.fill('A draft that is thrown away');
  await chat.mouse.click(2, 2);
  await box.fill('');
  await box.fill('Another draft');
  for (const clear of await chat.getByRole('button', { name: 'Clear' }).all()) await clear.click();
  await box.fill('');

  await composeWithInputMethod(chat);
  await box.pressSequentially(' in May?');
  await sendDraft(chat);
  await chat.getByText('Pack a coat and').waitFor();
  await stored().toEqual(['self: 東京 in May?']);
  await resumeChat(chat);
  for (let count = 0; count < 3; count++) {
    await box.fill('yes');
    await sendDraft(chat);
  }
  await box.fill('Never sent');
  await stored().toEqual([
    'self: 東京 in May?',
    'assistant: Pack a coat and boots.\n\n- Wool socks\n- A hat',
    ...['yes', 'Noted.', 'Noted.'].flatMap((answer) => ['self: yes', `assistant: ${answer}`]),
  ]);
}

test('keeps every turn of differently built chats that no site file knows', async ({ app }) => {
  const [first, ...others] = builds;
  await app.setSettings({ chatOrigins: others.map(originOf) });
  const chats = new Map<Build, Page>();
  for (const build of [...others, first]) {
    const chat = await openAnyChat(app, { build, answers });
    await untilFollowed(app, chat);
    chats.set(build, chat);
  }
  const panel = await app.openPanel(chats.get(first));
  const strip = panel.getByRole('region', { name: 'This tab' });
  await strip.getByRole('button', { name: 'Treat this site as a chat' }).click();
  await expect(strip).toContainText('Stop treating as a chat');
  await expectAccessible(panel);

  await Promise.all([...chats].map(([build, chat]) => holdChat(app, chat, build)));
  expect((await sources(app)).filter(({ kind }) => kind === 'chat')).toHaveLength(builds.length);
  await expect(strip).toContainText('Remembered');

  const options = await app.visit(app.url('options.html#privacy'));
  await options.getByRole('button', { name: `Remove ${originOf(first)}` }).click();
  await chats.get(first)?.bringToFront();
  await expect(strip).toContainText('Treat this site as a chat');
});

test('says that a site has changed, and goes on with what is sent there', async ({ app }) => {
  const half = await openChat(app, { layout: 'claude', title: 'Half', renamed: 'answers', answers: ['Still here.'] });
  await untilFollowed(app, half);
  await say(half, 'Are you there?');

  const tea = saved('Tea', ['Which tea?', 'Oolong.']);
  const chat = await openChat(
    app,
    { layout: 'chatgpt', saved: [tea], renamed: 'all', answers: ['Just off the boil.'] },
    `/c/${tea.id}`,
  );
  const strip = (await app.openPanel(chat)).getByRole('region', { name: 'This tab' });
  await expect(strip).toContainText('This site has changed');
  await say(chat, 'How hot?');
  await expect.poll(() => transcript(app, 'Tea')).toEqual(['self: How hot?', 'assistant: Just off the boil.']);
  await expect(strip).toContainText('This site has changed');
  expect(await transcript(app, 'Half')).toEqual(['self: Are you there?', 'assistant: Still here.']);

  await test.step('a reader that fits again adds the rest, and nothing twice', async () => {
    tea.exchanges.push(['How hot?', 'Just off the boil.']);
    await openChat(app, { layout: 'chatgpt', saved: [tea] }, `/c/${tea.id}`);
    await expect
      .poll(() => transcript(app, 'Tea'))
      .toEqual(tea.exchanges.flatMap(([prompt, answer]) => [`self: ${prompt}`, `assistant: ${answer}`]));
    await expect(strip).toContainText('Remembered');
  });
});
