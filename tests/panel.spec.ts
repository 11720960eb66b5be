import { waitForPage } from '../cli/browser/launch';
import { chainPage, sleeperPage, starterPage } from '../cli/demo/sample';
import { readPage, search } from '../cli/demo/steps';
import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';

test('before consent the panel leads to the welcome page, and then starts empty', async ({ launch }) => {
  const app = await launch();
  const address = app.url('options.html#welcome');
  await (await waitForPage(app.context, address)).close();
  const panel = await app.openPanel();
  await expect(panel.getByText('Your memory is off')).toBeVisible();
  await expect(panel.getByRole('searchbox')).toHaveCount(0);
  await expectAccessible(panel);

  await panel.getByRole('button', { name: 'Get started' }).click();
  const welcome = await waitForPage(app.context, address);
  await expect(welcome.getByRole('button', { name: 'Agree' })).toBeVisible();
  await expectAccessible(welcome);
  await welcome.getByRole('button', { name: 'Agree' }).click();
  await expect(welcome.getByRole('heading', { name: 'Throughline is on' })).toBeFocused();
  await expect(panel.getByText('Nothing remembered yet')).toBeVisible();
  await search(panel, 'anything');
  await expect(panel.getByText('Nothing found')).toBeVisible();
  await expectAccessible(panel);
});

test('notes are written, found, pinned, forgotten and brought back by keyboard alone', async ({ app }) => {
  const panel = await app.openPanel();
  const cards = panel.getByRole('article');
  const press = async (...keys: string[]): Promise<void> => {
    for (const key of keys) await panel.keyboard.press(key);
  };
  for (const note of ['The boiler was serviced in March.', 'Renew the passport before June.']) {
    await expect(panel.getByRole('searchbox')).toBeFocused();
    await press('Tab', 'Enter');
    await expect(panel.getByRole('textbox', { name: 'Note' })).toBeFocused();
    await expect(panel.getByRole('button', { name: 'Save note' })).toBeDisabled();
    await panel.keyboard.type(note);
    await press('ControlOrMeta+Enter');
    await expect(cards.first()).toContainText(note);
  }

  await expect(panel.getByRole('searchbox')).toBeFocused();
  await press('ArrowDown', 'ArrowDown', 'Tab', 'Tab', 'Tab', 'Enter');
  await expect(panel.getByRole('heading', { level: 2 })).toHaveText(['Pinned', 'Latest']);
  await expect(cards).toContainText(['boiler', 'passport']);
  await expect(cards.first().getByRole('button', { name: 'Pin' })).toBeFocused();

  await press('Tab', 'Enter');
  await expect(cards).toHaveText([/passport/]);
  await expect(panel.getByRole('button', { name: 'Undo' })).toBeFocused();
  await expectAccessible(panel);
  await press('Enter');
  await expect(cards).toContainText(['boiler', 'passport']);
  await cards.first().getByRole('button', { name: 'Pin', pressed: true }).press('Enter');
  await expect(panel.getByRole('heading', { level: 2 })).toHaveText(['Latest']);

  await press('/');
  await panel.keyboard.type('boiler');
  await expect(cards.first().locator('mark')).toHaveText('boiler');
  await expectAccessible(panel);
});

test('Insert offers Copy when there is no text box, and one click releases what is withheld', async ({ app }) => {
  await app.saveNote('The stop\u200Bcock is under the stairs.');
  const panel = await app.openPanel(await app.visit('https://plain.example/', '<p>No box here.</p>'));
  await panel.getByRole('button', { name: 'Insert' }).click();
  await expect(panel.getByText('Click in a text box')).toBeVisible();
  await panel.getByRole('button', { name: 'Copy' }).click();
  await expect(panel.getByText('Copied.')).toBeVisible();

  const box = (await app.visit('https://form.example/', '<textarea></textarea>')).getByRole('textbox');
  await box.press('ControlOrMeta+v');
  await expect(box).toHaveValue(
    /^\[Background.*\]\nFrom my note \(.+\):\n> The stopcock is under the stairs\.\n\[End.*\]\n$/,
  );

  await box.fill('');
  await app.engine.sharing.edit({
    action: 'grant',
    destination: 'form.example',
    grant: { spaces: ['work'], kinds: [] },
  });
  await panel.getByRole('button', { name: 'Insert' }).click();
  await expect(panel.getByText('Nothing was inserted. 1 item stayed out. Withheld: in Personal.')).toBeVisible();
  await expect(box).toHaveValue('');
  await panel.getByRole('button', { name: 'Insert anyway' }).click();
  await expect(box).toHaveValue(/stopcock/);
  expect(await app.engine.activity.list()).toMatchObject([
    { destination: 'form.example', items: [{ againstPolicy: true }] },
    { destination: 'clipboard' },
  ]);
});

test('the strip follows the tab: it pauses, excludes and forgets a site, and says yes to one', async ({ app }) => {
  await readPage(app, chainPage);
  await readPage(app, { ...sleeperPage, url: 'https://blog.kitchen.example/trains' });
  const panel = await app.openPanel(await readPage(app, starterPage));
  const strip = panel.getByRole('region', { name: 'This tab' });
  const titles = panel.getByRole('article').getByRole('heading');
  await expect(strip).toContainText(/Remembered\s*kitchen\.example/);

  await strip.getByRole('button', { name: 'Pause' }).click();
  await expect(strip).toContainText('Paused');
  await strip.getByRole('button', { name: 'Resume' }).click();

  await strip.getByRole('button', { name: 'Exclude this site' }).click();
  await expect(strip).toContainText('Excluded');
  const messages = panel.getByRole('region', { name: 'Messages' });
  await expect(messages).toContainText('Also forget 2 sources from it?');
  await expect(titles).toHaveCount(3);
  await expectAccessible(panel);
  await messages.getByRole('button', { name: 'Forget' }).click();
  await expect(titles).toHaveText([chainPage.title]);
  await messages.getByRole('button', { name: 'Undo' }).click();
  await expect(titles).toHaveCount(3);
  await strip.getByRole('button', { name: 'Allow this site' }).click();
  await expect(strip).toContainText('Remembered');
  await panel.getByRole('article', { name: starterPage.title }).getByRole('button', { name: 'Forget' }).click();
  await expect(strip).toContainText('Forgotten');

  await app.visit('https://app.slack.com/client', '<p>Work</p>');
  await expect(strip).toContainText('Needs your yes');
  await strip.getByRole('button', { name: 'Allow this site' }).click();
  await expect(strip).toContainText(/(Not read yet|Skipped)\s*app\.slack\.com/);
  await expect(strip).toContainText(/Skipped.*too little text/);

  await app.visit('https://www.chase.com/', '<p>Money</p>');
  await expect(strip).toContainText('Banking is never remembered');
  await expect(strip.getByRole('button')).toHaveText(['Pause']);
});

test('forgetting twice, as a double click does, can still be undone', async ({ app }) => {
  await app.saveNote('The spare key is under the blue pot.');
  await app.engine.sources.drainInbox();
  const [{ sourceId }] = (await app.engine.sources.recent()).latest;
  await app.engine.forgetting.source(sourceId);
  const { undo } = await app.engine.forgetting.source(sourceId);
  expect((await app.engine.work.status()).sources).toBe(0);
  await app.engine.forgetting.undo(undo);
  expect((await app.engine.work.status()).sources).toBe(1);
});
