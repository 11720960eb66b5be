import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';

const day = 86_400_000;
const paragraph = (name, at) =>
  `The ${name} sample covers case ${name}${at}. ${'It goes on at some length about what follows from that. '.repeat(9)}`;
const article = (name, age) => ({
  kind: 'page',
  url: `https://${name}.example/`,
  title: `On ${name}`,
  text: Array.from({ length: 12 }, (_, at) => paragraph(name, at)).join('\n\n'),
  at: Date.now() - age * day,
});
/** Greetings fill the budget without keeping the model busy. */
const greetings = (number) => ({
  kind: 'chat',
  conversation: `sample:${number}`,
  title: `Greetings ${number}`,
  turns: Array.from({ length: 4_990 }, (_, at) => ({ id: `${at}`, author: 'assistant', text: 'Hello!' })),
  at: Date.now(),
});

test('asks before it shortens, says what it did, and gives a source back', async ({ app }) => {
  await app.engine.sources.remember([
    article('kilns', 700),
    article('glazes', 400),
    article('clay', 2),
    greetings(1),
    greetings(2),
  ]);
  const panel = await app.openPanel();
  await panel.getByRole('searchbox').fill('kilns7');
  const card = panel.getByRole('article', { name: 'On kilns' });
  await card.getByRole('button', { name: 'Why kept?' }).click();
  await expect(card).toContainText('Kept because');

  const page = await app.visit(app.url('options.html#storage'));
  await page.getByLabel('Keep full text up to').selectOption('10000');
  await expect(panel.getByText('outgrown its budget')).toBeVisible();
  expect(await app.engine.storage.shortenNext()).toBe(false);
  const fading = page.getByRole('list', { name: 'Fading' }).getByRole('listitem');
  // It is read for facts and subjects last, after all the greetings.
  await expect(fading.first()).toContainText('On kilns', { timeout: 120_000 });
  await fading.filter({ hasText: 'On glazes' }).getByRole('button', { name: 'Never shorten' }).click();
  await expect(fading.filter({ hasText: 'On glazes' })).toBeHidden();

  await page.getByLabel('Over the budget, shorten').click();
  await expect.poll(async () => (await app.engine.work.status()).asksToShorten).toBe(false);
  await page.getByRole('button', { name: 'Shorten now' }).click();
  const shortened = page.getByRole('list', { name: 'Shortened' }).getByRole('listitem');
  await expect(shortened).toHaveCount(2);
  await expect(panel.getByText('outgrown its budget')).toBeHidden();
  expect((await app.engine.work.status()).passages).toBeLessThanOrEqual(10_000);
  await expectAccessible(page);

  await shortened.getByRole('link', { name: 'On kilns' }).click();
  await expect(page.getByText('This was shortened on')).toBeVisible();
  await page.getByRole('button', { name: 'Gist' }).click();
  await expect(page.getByRole('definition').first()).toContainText('kilns');
  await page.getByRole('button', { name: 'Rescue' }).click();
  await page.getByRole('button', { name: 'Full text' }).click();
  await expect(page.getByRole('article')).toContainText(paragraph('kilns', 11).trim());
  await expectAccessible(page);
});
