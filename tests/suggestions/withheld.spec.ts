import { submitCaptures, untilEmbedded } from '../../cli/browser/control';
import { openChat } from '../../cli/demo/chat/chat';
import type { Capture } from '../../lib/core/capture';
import { expect, test } from '../harness';
import { expectAccessible } from '../harness/accessibility';
import { untilFollowed } from '../harness/chats';
import { allowEverything, askForSuggestions, suggestionsFor } from '../harness/suggestions';

const chatOf = (title: string, author: 'self' | 'assistant', text: string): Capture => ({
  kind: 'chat',
  conversation: title,
  title,
  turns: [{ id: '1', author, text }],
  at: Date.now(),
});

test('“Never share” covers other words, shows them, and outlasts its fact', async ({ app }) => {
  const paraphrase = 'Given your nut allergy, ask the Thai restaurant about its oil.';
  await submitCaptures(app, [
    chatOf('About me', 'self', 'I am allergic to peanuts.'),
    chatOf('Dinner', 'assistant', paraphrase),
  ]);
  await expect.poll(() => app.engine.profile.facts()).toHaveLength(1);
  await untilEmbedded(app);
  await allowEverything(app, 'chatgpt.com');
  const chat = await openChat(app, { layout: 'chatgpt', title: 'Friday' });
  await untilFollowed(app, chat);
  const panel = await app.openPanel(chat);
  const box = chat.getByRole('textbox');

  await panel.getByRole('button', { name: 'Me', exact: true }).click();
  await panel.getByRole('button', { name: /^Allergy/ }).click();
  await panel.getByLabel('Never share').click();
  await panel.getByText('What this covers').click();
  await expect(panel.getByRole('list', { name: 'Passages' })).toContainText(paraphrase);
  await expectAccessible(panel);
  await panel.getByRole('button', { name: 'Not true' }).click();
  await expect.poll(() => app.engine.profile.facts()).toEqual([]);

  await box.fill('What did you tell me about the Thai restaurant?');
  await askForSuggestions(app, chat);
  await expect(panel.getByText('All that fits is withheld from chatgpt.com.')).toBeVisible();
  expect(await app.engine.activity.list()).toEqual([]);

  const options = await app.context.newPage();
  await options.goto(app.url('options.html#sharing'));
  const mark = options.getByRole('listitem', { name: 'Allergy: peanuts' });
  await expect(mark).toContainText('No longer under Me');
  await mark.getByText('What this covers').click();
  await expect(mark).toContainText(paraphrase);
  await expectAccessible(options);
  await mark.getByRole('button', { name: 'Remove the mark' }).click();
  await expect(mark).toHaveCount(0);
  await chat.bringToFront();
  await box.click();
  await askForSuggestions(app, chat);
  await expect(box).toContainText('nut allergy');
});

test('a private page leaves only by a click on it, and a site can be given nothing', async ({ app }) => {
  const text = 'The Kestrel project ships its first prototype to Leeds in March.';
  await submitCaptures(app, [
    { kind: 'page', url: 'https://wiki.example/kestrel', title: 'Kestrel plan', text, isPrivate: true, at: Date.now() },
  ]);
  await untilEmbedded(app);
  const chat = await openChat(app, { layout: 'chatgpt', title: 'Plans' });
  await untilFollowed(app, chat);
  const panel = await app.openPanel(chat);
  const box = chat.getByRole('textbox');
  const draft = 'What did I read about the Kestrel prototype?';
  await box.fill(draft);
  await suggestionsFor(app, chat, draft);
  await panel.getByRole('button', { name: 'Suggestions' }).click();
  const card = panel.getByRole('article', { name: 'Kestrel plan' });
  await expect(card).toContainText('Private');
  await expectAccessible(panel);
  await panel.getByRole('button', { name: 'Give nothing' }).click();
  await expect
    .poll(async () => (await app.engine.sharing.rules()).grants)
    .toEqual({ 'chatgpt.com': { spaces: [], kinds: [] } });

  await allowEverything(app, 'chatgpt.com');
  await askForSuggestions(app, chat);
  await expect(box).not.toContainText('Leeds');
  await card.getByRole('button', { name: 'Release and insert' }).click();
  await expect(panel.getByText('Inserted.')).toBeVisible();
  await expect(box).toContainText('Leeds');

  await box.fill('');
  await panel.getByRole('button', { name: 'Recall', exact: true }).click();
  await expect(card).toContainText('Private');
  await card.getByRole('button', { name: 'Insert' }).click();
  await expect(box).toContainText('Leeds');

  const [sourceId] = (await app.engine.activity.list())[0]?.items[0]?.sourceIds ?? [];
  const copy = await app.context.newPage();
  await copy.goto(app.url(`options.html#source=${sourceId}`));
  await expect(copy.getByLabel('Private')).toBeChecked();
  await copy.getByLabel('Private').click();
  await expect.poll(async () => (await app.engine.sources.read(sourceId as string))?.isPrivate).toBe(false);
});
