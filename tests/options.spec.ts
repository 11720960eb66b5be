import { waitForPage } from '../cli/browser/launch';
import { openChat, say } from '../cli/demo/chat/chat';
import { chainPage, sampleChat, sleeperPage } from '../cli/demo/sample';
import { readPage, search, untilRemembered } from '../cli/demo/steps';
import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';

test('a page that is gone opens as its saved copy, at the passage', async ({ app }) => {
  const filler = Array.from({ length: 30 }, (_, day) => `Day ${day}. ${sleeperPage.paragraphs[day % 2]}`);
  await (await readPage(app, { ...chainPage, paragraphs: [...filler, ...chainPage.paragraphs] })).close();
  await app.context.unroute(chainPage.url);
  const panel = await app.openPanel();
  const card = (await search(panel, 'barrel adjuster')).first();
  await card.getByRole('button', { name: 'Pin' }).click();
  await card.getByRole('button', { name: 'Open' }).first().click();

  const copy = await waitForPage(app.context, app.url('options.html#source='));
  await expect(copy.getByText('The page could not be reached')).toBeInViewport();
  await expect(copy.locator('mark')).toContainText('barrel adjuster');
  await expect(copy.locator('mark')).toBeInViewport();
  expect(copy.url()).not.toContain('barrel');
  await expect(copy.getByRole('heading', { level: 1 })).not.toBeInViewport();
  await expect(copy.getByRole('region', { name: 'Pinned' })).toContainText('barrel adjuster');
  await expectAccessible(copy);

  await card.getByRole('button', { name: 'Forget' }).click();
  await expect(copy.getByText('This is not in your memory')).toBeVisible();
});

test('markup in a chat stays text, on its card and in its saved copy, whose turns are labelled', async ({ app }) => {
  const markup = '<img src="/icon/16.png" class="stray"> <b class="stray">bold</b>';
  const chat = await openChat(app, { layout: 'chatgpt', title: markup, answers: [`Write ${markup} there.`] });
  await say(chat, sampleChat.prompt);
  await untilRemembered(app, `Write ${markup}`);
  const panel = await app.openPanel(chat);
  const card = (await search(panel, 'stray bold')).first();
  await expect(card.getByRole('heading')).toHaveText(markup);
  await expect(card).toContainText(`Write ${markup} there.`);
  await expect(panel.locator('.stray')).toHaveCount(0);

  await card.getByRole('button', { name: 'Saved copy' }).first().click();
  const copy = await waitForPage(app.context, app.url('options.html#source='));
  await expect(copy.getByRole('heading')).toHaveText([markup, /^You /, /^ChatGPT /]);
  await expect(copy.locator('mark')).toHaveText(`Write ${markup} there.`);
  await expect(copy.locator('.stray')).toHaveCount(0);
  await expect(copy.getByText('could not be reached')).toHaveCount(0);
  await expectAccessible(copy);
});

test('privacy rules and the processor are set on the options page', async ({ app }) => {
  await readPage(app, chainPage);
  const page = await app.visit(app.url('options.html#privacy'));
  const stored = (): Promise<unknown> => app.control.evaluate('chrome.storage.local.get().then((all) => all.settings)');
  const add = async (verb: string, site: string): Promise<void> => {
    await page.getByLabel(`Site to ${verb}`).fill(site);
    await page.keyboard.press('Enter');
  };

  await add('exclude', 'not a site');
  await expect(page.getByRole('alert')).toContainText('“not a site” is not a site');
  await add('exclude', chainPage.url);
  await page.getByRole('region', { name: 'Messages' }).getByRole('button', { name: 'Forget' }).click();
  await expect(page.getByText('Forgot 1 source from workshop.example.')).toBeVisible();
  await add('allow', 'www.rail.example');
  await page.getByLabel('Only on sites that I allow').click();
  await page.getByRole('button', { name: 'Pause' }).click();
  await expect
    .poll(stored)
    .toMatchObject({ paused: true, mode: 'allow-list', excluded: ['workshop.example'], allowed: ['rail.example'] });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Remove workshop.example' }).click();
  await expect.poll(stored).toMatchObject({ excluded: [] });

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: /^Processor/ }).click();
  await expect.poll(async () => (await app.engine.work.status()).processor).toBe('cpu');
  await expect(page.getByText(/The processor, \d+ thread/)).toBeVisible();
  await expect(page.getByText('0 sources')).toBeVisible();
  await expectAccessible(page);
});
