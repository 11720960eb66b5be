import { openChat, say } from '../../cli/demo/chat/chat';
import { expect, test } from '../harness';
import { expectAccessible } from '../harness/accessibility';
import { untilFollowed } from '../harness/chats';
import { question, rememberAboutMe, suggestionsFor } from '../harness/suggestions';
import { done, piece, writerServer } from '../support/writer-server';

test('answers, checks a reply and rewrites a draft, under the rules of the Sharing page', async ({ app }) => {
  const server = await writerServer();
  await rememberAboutMe(app);
  const options = await app.visit(app.url('options.html#settings'));

  await test.step('a writer is set up, once its address is one', async () => {
    await options.getByLabel('A server').click();
    await options.getByLabel('Address', { exact: true }).fill('my server');
    await options.getByRole('button', { name: 'Connect' }).click();
    await expect(options.getByRole('alert')).toContainText('“my server” is not an address');
    await options.getByLabel('Address', { exact: true }).fill(server.url);
    await options.getByRole('button', { name: 'Connect' }).click();
    await expect(options.getByText('Connected. The writer is sample-model.')).toBeVisible();
  });

  const chat = await openChat(app, { layout: 'chatgpt', title: 'Dinner', answers: ['Try the couscous.'] });
  await untilFollowed(app, chat);
  const panel = await app.openPanel(chat);
  const press = (name: string) => panel.getByRole('button', { name, exact: true }).click();
  const box = chat.getByRole('textbox');

  await test.step('Ask gives the fact or says that it does not know, and the writer streams until cancelled', async () => {
    const answer = panel.getByRole('region', { name: 'Answer' });
    await panel.getByRole('searchbox').fill('Who painted the Night Watch?');
    await press('Ask');
    await expect(answer).toContainText('I don’t know.');
    await panel.getByRole('searchbox').fill('Where do I live?');
    await panel.getByRole('searchbox').press('Enter');
    await expect(answer).toContainText('City: Porto');
    server.reply = (response) => response.write(piece('In <b>Porto</b> [1]'));
    await press('Put into words');
    await expect(panel.getByRole('region', { name: 'What may the writer receive?' })).toBeVisible();
    expect(server.requests).toEqual([]);
    await press('Allow');
    await expect(panel.getByRole('region', { name: 'From the writer' })).toContainText(
      'In <b>Porto</b> [1]City: Porto',
    );
    await press('Cancel');
    await expect(panel.getByRole('button', { name: 'Write again' })).toBeVisible();
  });

  await test.step('a rewritten draft holds only what both the writer and the site may receive', async () => {
    await app.engine.sharing.edit({
      action: 'grant',
      destination: 'chatgpt.com',
      grant: { spaces: ['personal'], kinds: ['health'] },
    });
    await box.fill(question);
    await suggestionsFor(app, chat, question);
    await press('Suggestions');
    server.reply = (response) => response.end(piece('Where should we eat in Porto on Friday?') + done);
    await press('Rewrite with this context');
    await expect(panel.getByText(/withheld from the writer/)).toBeVisible();
    await press('Replace my draft');
    await expect(box).toHaveText('Where should we eat in Porto on Friday?');
    expect(server.requests.at(-1).body).not.toMatch(/coeliac|gluten/i);
  });

  await test.step('Check holds the reply against the profile, and drafts a follow-up', async () => {
    await say(chat, 'Any ideas for dinner?');
    // A check of a reply that is still coming in closes when the reply grows.
    await expect
      .poll(async () => {
        await panel.getByRole('button', { name: 'Check this answer' }).evaluateAll(([button]) => button?.click());
        return (await panel.getByRole('region', { name: 'Check of the last answer' }).allTextContents()).join();
      })
      .toMatch(/This has couscous\. You said: .*coeliac/i);
    await expectAccessible(panel);
    await press('Draft a follow-up');
    await expect(box).toContainText(/^Your answer mentions couscous.*coeliac/i);
  });

  await test.step('Activity lists it all, and Sharing changes the rules', async () => {
    await options.bringToFront();
    await options.getByRole('link', { name: 'Activity' }).click();
    await expect(options.locator('summary b')).toHaveText(['chatgpt.com', 'chatgpt.com', 'the writer', 'the writer']);
    await options.locator('summary').first().click();
    await options.getByRole('link', { name: 'Sharing' }).click();
    await options.getByRole('region', { name: 'chatgpt.com' }).getByLabel('Health').click();
    await options.getByLabel('Site for a new rule').fill('https://www.firm.example/wiki');
    await options.keyboard.press('Enter');
    await options.getByRole('listitem', { name: 'firm.example' }).getByLabel('Never share').click();
    await expect
      .poll(() => app.engine.sharing.rules())
      .toMatchObject({
        grants: { 'chatgpt.com': { kinds: [] } },
        sites: { 'firm.example': { space: 'work', neverShare: true } },
      });
    await expectAccessible(options);
  });

  await test.step('a rule that puts a site under a time limit asks before it forgets', async () => {
    await app.engine.sources.remember([
      { kind: 'page', url: 'https://old.example/', title: 'Old', text: 'From long ago.', at: 1e12 },
    ]);
    await options.getByLabel('How long to keep Work').selectOption('30');
    await expect.poll(async () => (await app.engine.sharing.rules()).spaces[1].keepDays).toBe(30);
    await options.getByLabel('Site for a new rule').fill('old.example');
    await options.getByLabel('Site for a new rule').press('Enter');
    await expect(options.getByText('a time limit forgets 1 source now')).toBeVisible();
    expect(await app.engine.sources.count({ site: 'old.example' })).toBe(1);
    await options.getByRole('button', { name: 'Change it' }).click();
    await expect.poll(() => app.engine.sources.count({ site: 'old.example' })).toBe(0);
  });
  await server.close();
});
