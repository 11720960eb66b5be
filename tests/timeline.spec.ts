import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';

const hour = 3_600_000;

test('lists everything by day, and forgets a source, a site or a time', async ({ app }) => {
  const now = Date.now();
  const link = (number, at) => ({
    kind: 'link',
    url: `https://site${number % 3}.example/${number}`,
    title: `Link ${number}`,
    at,
  });
  await app.engine.sources.remember(Array.from({ length: 180 }, (_, number) => link(number, now - number * 5 * hour)));
  const panel = await app.openPanel();
  await panel.getByRole('button', { name: 'Timeline' }).click();
  const row = (number) => panel.getByRole('listitem', { name: `Link ${number}`, exact: true });
  const list = panel.getByRole('main');
  await expect(panel.getByRole('heading', { level: 2 }).first()).toHaveText('Today');
  await expect(panel.getByText('180 sources.')).toBeVisible();

  await list.evaluate((main) => main.scrollTo(0, main.scrollHeight));
  await expect(row(179)).toBeInViewport();
  expect(await panel.getByRole('listitem').count()).toBeLessThan(100);
  const before = await row(175).boundingBox();
  await app.engine.sources.remember([link(180, now - 1)]);
  await expect(panel.getByText('181 sources.')).toBeVisible();
  await expect.poll(() => row(175).boundingBox()).toEqual(before);

  await row(179).getByRole('button', { name: 'Forget' }).click();
  await expect(row(179)).toBeHidden();
  await panel.getByRole('button', { name: 'Dismiss' }).click();

  const forgetListed = async () => {
    await panel.getByRole('button', { name: 'Forget these' }).click();
    await panel.getByRole('alert').getByRole('button', { name: 'Forget' }).click();
    await expect(panel.getByText('Nothing fits these filters')).toBeVisible();
  };
  await row(178).getByRole('button', { name: 'site1.example' }).click();
  await expect(row(1)).toBeInViewport();
  await forgetListed();
  expect((await app.engine.work.status()).sources).toBe(120);
  await panel.getByRole('button', { name: 'Undo' }).last().click();
  await expect(row(1)).toBeVisible();

  await panel.getByLabel('Site', { exact: true }).selectOption('');
  await panel.getByLabel('Date').selectOption('hour');
  await expect(panel.getByText('2 sources', { exact: true }).first()).toBeVisible();
  await expectAccessible(panel);
  await forgetListed();
  expect((await app.engine.work.status()).sources).toBe(178);
});
