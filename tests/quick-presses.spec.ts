import type { Locator } from '@playwright/test';
import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';

/** A double click so slow that its second half lands on the row that has slid into place. */
async function slowDoubleClick(button: Locator): Promise<void> {
  const { mouse } = button.page();
  await button.click();
  await expect(button).toBeHidden();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

test('a double click or a held key acts once, and each forgetting keeps its Undo', async ({ app }) => {
  const now = Date.now();
  await app.engine.sources.remember(
    Array.from({ length: 8 }, (_, number) => ({
      kind: 'link',
      url: `https://site.example/${number}`,
      title: `Link ${number}`,
      at: now - number,
    })),
  );
  const panel = await app.openPanel();
  await panel.getByRole('button', { name: 'Timeline' }).click();
  const bin = (number: number): Locator =>
    panel.getByRole('listitem', { name: `Link ${number}`, exact: true }).getByRole('button', { name: 'Forget' });
  const undos = panel.getByRole('button', { name: 'Undo' });

  await slowDoubleClick(bin(0));
  await bin(7).focus();
  await panel.keyboard.down('Enter');
  await expect(undos.nth(1)).toBeFocused();
  for (let repeat = 0; repeat < 3; repeat++) await panel.keyboard.down('Enter');
  await panel.keyboard.up('Enter');
  expect(await app.engine.sources.count({})).toBe(6);
  await expect(undos).toHaveCount(2);

  for (const number of [1, 2, 3, 4]) {
    await bin(number).click();
    await expect(bin(number)).toBeHidden();
  }
  await expect(undos).toHaveCount(3);
  await panel.getByRole('button', { name: '3 earlier messages' }).click();
  await expectAccessible(panel);
  for (let left = 6; left > 0; left--) {
    await expect(undos).toHaveCount(left);
    await undos.first().click();
  }
  await expect(panel.getByText('8 sources.')).toBeVisible();

  await test.step('the same holds in the list of excluded sites', async () => {
    await app.setSettings({ excluded: ['a.example', 'b.example'] });
    const page = await app.visit(app.url('options.html#privacy'));
    await slowDoubleClick(page.getByRole('button', { name: 'Remove a.example' }));
    await page.reload();
    await expect(page.getByRole('button', { name: 'Remove b.example' })).toBeVisible();
  });
});
