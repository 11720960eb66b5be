import { openChat, say } from '../cli/demo/chat/chat';
import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';
import { untilFollowed } from './harness/chats';

test('what is said in a chat shows in Me, can be corrected, and goes with its source', async ({ app }) => {
  const panel = await app.openPanel();
  await panel.setViewportSize({ width: 320, height: 720 });
  const show = (view: string) => panel.getByRole('button', { name: view, exact: true }).click();
  const fact = (name: string) => panel.getByRole('listitem', { name, exact: true });
  await show('Me');
  await expect(panel.getByText('Nothing about you yet')).toBeVisible();

  const text = 'I live in Porto. My sister is vegan. I might be allergic to kiwi.';
  await app.engine.sources.remember([{ kind: 'note', id: 'sample', text, at: Date.now() - 40 * 86_400_000 }]);
  await expect(fact('City: Porto')).toBeVisible();
  const chat = await openChat(app, { layout: 'chatgpt', title: 'Moving', answers: ['I live in a data centre.'] });
  await untilFollowed(app, chat);
  await say(chat, 'We just moved to Ghent and I love cycling. Where should I ride?');
  await panel.bringToFront();
  await expect(fact('City: Ghent')).toBeVisible();
  await expect(fact('City: Porto')).toBeHidden();
  await expect(panel.getByRole('region', { name: 'Your sister' })).toContainText('vegan');
  await panel.getByText('No longer true (1)').click();
  await expect(fact('City: Porto')).toContainText('Until today');

  await panel.getByRole('button', { name: 'Add a fact' }).press('Enter');
  await panel.getByLabel('Kind').selectOption('Job title');
  await panel.keyboard.press('Tab');
  await panel.keyboard.type('<b>baker</b>\n');
  await fact('Job title: <b>baker</b>').getByRole('button', { name: 'Pin' }).click();
  await expect(fact('Job title: <b>baker</b>').getByRole('button', { name: 'Pin', pressed: true })).toBeVisible();
  await fact('Likes: cycling').getByRole('button', { name: 'cycling' }).press('Enter');
  await expectAccessible(panel);
  expect(await panel.getByRole('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);

  await fact('Allergy: kiwi').getByRole('button', { name: 'Confirm' }).click();
  await expect(panel.getByRole('region', { name: 'Health and food' })).toContainText('kiwi');
  await fact('Likes: cycling').getByRole('button', { name: 'Not true' }).click();
  await expect(fact('Likes: cycling')).toBeHidden();
  await panel.getByRole('button', { name: 'Undo' }).last().click();
  await fact('Likes: cycling').getByRole('button', { name: 'cycling' }).click();
  await fact('Likes: cycling').getByRole('button', { name: 'Edit' }).click();
  await panel.getByLabel('Fact', { exact: true }).fill('gravel cycling');
  await panel.keyboard.press('Enter');
  await expect(fact('Likes: gravel cycling')).toBeVisible();

  await fact('City: Ghent').getByRole('button', { name: 'Ghent' }).click();
  const opened = app.context.waitForEvent('page');
  await fact('City: Ghent').getByRole('button', { name: 'We just moved' }).click();
  await expect((await opened).getByText('Where should I ride?')).toBeVisible();

  await panel.bringToFront();
  await show('Timeline');
  await panel.getByRole('listitem').filter({ hasText: 'chatgpt.com' }).getByRole('button', { name: 'Forget' }).click();
  await show('Me');
  await expect(fact('City: Porto')).toBeVisible();
  await expect(fact('City: Porto')).not.toContainText('Until');
  await expect(panel.getByRole('main')).not.toContainText('Ghent');
});
