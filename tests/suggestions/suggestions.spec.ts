import { openChat, say } from '../../cli/demo/chat/chat';
import { blockClosing, blockOpening } from '../../lib/core/suggestions/block-marks';
import { expect, test } from '../harness';
import { expectAccessible } from '../harness/accessibility';
import { transcript, untilFollowed } from '../harness/chats';
import { aboutMe, badgeOf, question, suggestionsFor, untilProfiled } from '../harness/suggestions';

test('what was said in one chat is offered in another, and goes there only as the user chooses', async ({ app }) => {
  const first = await openChat(app, { layout: 'claude', title: 'About me' });
  for (const message of aboutMe) await say(first, message);
  await untilProfiled(app);
  const chat = await openChat(app, { layout: 'chatgpt', title: 'Dinner' });
  await untilFollowed(app, chat);
  const panel = await app.openPanel(chat);
  const box = chat.getByRole('textbox');
  const press = (name: string) => panel.getByRole('button', { name, exact: true }).click();
  const cards = panel.getByRole('article');

  await test.step('the view comes forward, asks once, and shows what is withheld', async () => {
    await expect(panel.getByRole('button', { name: 'Suggestions' })).toHaveAttribute('aria-current', 'false');
    await box.fill(question);
    await expect(panel.getByRole('region', { name: 'What may chatgpt.com receive?' })).toBeVisible();
    await expect.poll(() => badgeOf(app, chat)).toMatch(/^[1-9]\?$/);
    await press('Allow');
    await expect(cards.filter({ hasText: /coeliac/i }).first()).toContainText('Withheld: health');
    await expect(panel.getByRole('article', { name: 'Condition' })).toHaveCount(1);
    await expect.poll(() => badgeOf(app, chat)).toMatch(/^[1-9]!$/);
    await expectAccessible(panel);
    expect(await app.engine.activity.list()).toEqual([]);
    expect(await app.control.evaluate(async () => JSON.stringify(await chrome.storage.session.get()))).not.toContain(
      'should we',
    );
  });

  await test.step('a pause takes over the badge, and ends the suggestions', async () => {
    await press('Pause');
    await expect.poll(() => badgeOf(app, chat)).toBe('off');
    await expect(panel.getByRole('button', { name: 'Suggestions' })).toHaveCount(0);
    await press('Resume');
    await press('Suggestions');
  });

  await test.step('Insert leaves out what is withheld, and Replace follows a release and an edit', async () => {
    await press('Insert');
    await expect(box).toContainText(/^where should we eat on Friday\?.*Porto/);
    await expect(box).not.toContainText(/coeliac/i);
    await cards
      .filter({ hasText: /coeliac/i })
      .first()
      .getByRole('button', { name: 'Release' })
      .click();
    await cards.filter({ hasText: 'Porto' }).first().getByRole('button', { name: 'Edit' }).click();
    await panel.getByRole('textbox', { name: 'Text to insert' }).fill('Porto, near the river');
    await press('Done');
    await press('Replace');
    await expect(box).toContainText('near the river');
    await expect(box).toContainText(/coeliac/i);
    expect((await box.innerText()).split(blockOpening)).toHaveLength(2);
    await cards.filter({ hasText: 'near the river' }).getByRole('checkbox').click();
    await expect(panel.locator('.unticked')).toHaveCount(1);
    await press('Replace');
    await expect(box).not.toContainText('near the river');
    await expect(box).toContainText(blockClosing);
    // Its message would take the place of the next one.
    await panel.evaluate(() => navigator.locks.request('inserting', () => undefined));
    await cards.first().getByRole('button', { name: 'Not helpful' }).click();
    await expect(panel.getByText('Left out.')).toBeVisible();
  });

  await test.step('the message is remembered without its block, and a haiku needs nothing', async () => {
    await box.press('Enter');
    await expect.poll(() => transcript(app, 'Dinner')).toEqual([`self: ${question}`, 'assistant: Noted.']);
    await box.fill('write a haiku');
    const { draft, suggestions } = await suggestionsFor(app, chat, 'write a haiku');
    expect(draft.turns.map(({ author }) => author)).toEqual(['self', 'assistant']);
    expect(suggestions?.items).toEqual([]);
    await expect(panel.getByText('Nothing to add')).toBeVisible();
    await expect.poll(() => badgeOf(app, chat)).toBe('');
  });

  await test.step('a brief goes to another assistant under that site’s policy, and so does an introduction', async () => {
    await press('Continue elsewhere');
    await expect(panel.getByRole('region', { name: 'Brief of this chat' })).toContainText(question);
    await panel.getByRole('button', { name: 'Insert in Claude' }).click();
    await expect(panel.getByRole('region', { name: 'What may claude.ai receive?' })).toBeVisible();
    await expect(first.getByRole('textbox')).toHaveText('');
    await press('Allow');
    await expect(first.getByRole('textbox')).toContainText(`Goal: ${question}`);
    await press('Introduce me');
    await expect(first.getByRole('textbox')).toContainText(/Goal: .*Porto/);
    await expect(panel.getByText(/stayed out\. Withheld: health/)).toBeVisible();
    await expect(first.getByRole('textbox')).not.toContainText(/coeliac/i);
  });

  await panel.getByRole('combobox', { name: 'The most characters' }).selectOption('500');
  await panel.getByRole('checkbox', { name: 'Automatic on claude.ai' }).click();
  await expect
    .poll(() => app.control.evaluate(() => chrome.storage.local.get('settings')))
    .toMatchObject({ settings: { contextBudget: 500, automatic: ['claude.ai'] } });
});
