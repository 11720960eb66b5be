import { openChat } from '../../cli/demo/chat/chat';
import { articleOn, paragraphOn } from '../fixtures/article';
import { expect, test } from '../harness';
import { saved, transcript } from '../harness/chats';
import { submit } from '../harness/forms';
import { call, scroll, sources, tabIdOf, textAt, titles } from '../harness/tabs';

test('keeps each text that was read at one address, and tells similar addresses apart', async ({ app }) => {
  const essays = {
    Monday: 'Otters hold hands while they sleep in the kelp.',
    Tuesday: 'Ravens bring gifts to those who feed them.',
  };
  for (const [title, sentence] of Object.entries(essays)) {
    const page = await app.visit(
      'https://essays.example/daily',
      `<title>${title}</title><body style="min-height: 900vh"><main><p>${`${sentence} `.repeat(9)}</main>`,
    );
    await scroll(app, page);
    await expect.poll(() => titles(app)).toContain(title);
    await page.close();
  }
  const panel = await app.openPanel();
  await panel.getByRole('searchbox').fill('otters');
  await expect(panel.getByRole('article', { name: /Monday/ })).toContainText('Earlier version');

  const similar = ['#notes/1', '#notes/2', '?pageToken=a81Kd0Qz7Lm3', '?pageToken=b27Xe5Wy9Rt4'];
  for (const [at, ending] of similar.entries()) {
    await app.serve('https://notes.example/**', articleOn(`note${at}`));
    const page = await app.visit(`https://notes.example/${ending}`);
    await scroll(app, page);
    await expect.poll(() => titles(app)).toContain(`note${at}`);
    await page.close();
  }
  expect((await sources(app)).filter(({ versionOf }) => versionOf).map(({ title }) => title)).toEqual(['Monday']);
});

test('keeps a page of ten million characters to its end', async ({ app }) => {
  const paragraphs = Array.from(
    { length: 2_000 },
    (_, at) => `<p>${`Clause ${at} of the sample rules says little. `.repeat(125)}`,
  );
  const page = await app.visit(
    'https://long.example/',
    `<title>Rules</title><main>${paragraphs.join('')}<p>The last word is marmalade.</main>`,
  );
  await scroll(app, page);
  const found = async () => (await app.engine.recall.search({ text: 'marmalade' })).cards.length;
  await expect.poll(found, { timeout: 180_000, intervals: [2_000] }).toBe(1);
  expect(await call(app, 'tabStatus', { tabId: await tabIdOf(app, page) })).toMatchObject({ outcome: 'remembered' });
});

test('remembers what is read and said while the memory is locked', async ({ app }) => {
  const passphrase = 'four sample words here';
  const options = await app.visit(app.url('options.html#lock'));
  await submit(options, 'Set the passphrase', [passphrase, passphrase]);
  await options.getByRole('button', { name: 'Lock now' }).click();
  await expect(options.getByText('Your memory is locked')).toBeVisible();

  const tea = saved('Tea', ['Which tea?', 'Oolong.']);
  const page = await app.visit('https://oaks.example/', articleOn('oaks'));
  await scroll(app, page);
  const outcomeOf = async (tab) => (await call(app, 'tabStatus', { tabId: await tabIdOf(app, tab) })).outcome;
  await expect.poll(() => outcomeOf(page)).toBe('remembered');
  const chat = await openChat(app, { layout: 'claude', saved: [tea] }, `/chat/${tea.id}`);
  await expect.poll(() => outcomeOf(chat)).toBe('remembered');

  const again = await app.relaunch();
  await submit(await again.openPanel(), 'Unlock', [passphrase]);
  await expect.poll(() => titles(again).catch(String)).toEqual(['Tea', 'oaks']);
  expect(await textAt(again, 'https://oaks.example/')).toContain(paragraphOn('oaks'));
  expect(await transcript(again, 'Tea')).toEqual(['self: Which tea?', 'assistant: Oolong.']);
});

test('forgetting today leaves a chat its other days, and one that was only opened', async ({ app }) => {
  const [now, longAgo] = [Date.now(), Date.now() - 40 * 86_400_000];
  const turn = (text, at) => ({ id: text, author: 'self', text, at });
  const chat = (title, turns) => ({ kind: 'chat', conversation: title, title, turns, at: now });
  await app.engine.sources.remember([
    chat('Carried on', [turn('Said long ago', longAgo), turn('Said today', now)]),
    chat('Only opened', [turn('Also long ago', longAgo)]),
  ]);
  const panel = await app.openPanel();
  await panel.getByRole('button', { name: 'Timeline' }).click();
  await panel.getByLabel('Date').selectOption('hour');
  await panel.getByRole('button', { name: 'Forget these' }).click();
  await panel.getByRole('alert').getByRole('button', { name: 'Forget' }).click();
  await expect(panel.getByText('Nothing fits these filters')).toBeVisible();
  expect(await transcript(app, 'Carried on')).toEqual(['self: Said long ago']);
  expect(await transcript(app, 'Only opened')).toEqual(['self: Also long ago']);
  await panel.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => transcript(app, 'Carried on')).toEqual(['self: Said long ago', 'self: Said today']);
});
