import { chainPage, sampleNote, sleeperPage, starterPage } from '../cli/demo/sample';
import { readPage, search, untilRemembered } from '../cli/demo/steps';
import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';

const titlesIn = (panel) => panel.getByRole('article').getByRole('heading');
const groupsIn = (panel) => panel.getByRole('heading', { level: 2 });

async function panelWithSamples(app) {
  await readPage(app, chainPage);
  await readPage(app, sleeperPage);
  await app.saveNote(sampleNote);
  await untilRemembered(app, 'HG601');
  return app.openPanel(await app.visit('about:blank'));
}

test('chips show what was understood, and filters narrow the list with or without words', async ({ app }) => {
  const panel = await panelWithSamples(app);
  const titles = titlesIn(panel);
  const chips = panel.getByRole('list', { name: 'Understood' }).getByRole('button');

  await search(panel, '"top bunk" earplgus on rail.example in 2023');
  await expect(chips).toHaveText([/top bunk/, /Jan 1.*Dec 31, 2023/, 'On rail.example', 'earplgus → earplugs']);
  await expect(titles.first()).toHaveText(sleeperPage.title);
  await expectAccessible(panel);
  await chips.nth(1).click();
  await expect(chips).toHaveText([/top bunk/, /rail/, /earplugs/]);
  const marks = panel.locator('mark');
  await search(panel, 'earplgus');
  await expect(marks).toHaveText(['earplugs']);
  await chips.click();
  await expect(chips).toHaveCount(0);
  await expect(marks).toHaveCount(0);
  await expect(panel.getByRole('searchbox')).toBeFocused();

  const choose = (name, label) => panel.getByRole('combobox', { name }).selectOption({ label });
  await panel.getByRole('button', { name: 'Filters' }).click();
  await search(panel, 'chain');
  await choose('Kind', 'Notes');
  await expect(panel.getByRole('article')).toHaveText([/HG601/]);
  await search(panel, '');
  await choose('Kind', 'Pages');
  await expect(titles).toHaveText([sleeperPage.title, chainPage.title]);
  await choose('Site', 'workshop.example');
  await expect(titles).toHaveText([chainPage.title]);
  await choose('Date', 'Date range');
  await panel.getByLabel('Last day').fill('2020-01-31');
  await expect(panel.getByText('Nothing fits these filters')).toBeVisible();
  await expectAccessible(panel);
  await choose('Date', 'Past week');
  await expect(titles).toHaveText([chainPage.title]);
  await panel.getByRole('button', { name: 'Filters' }).click();
  await expect(titles).toHaveCount(3);
});

test('punctuation, emoji, patterns and a pasted megabyte each get a sensible screen', async ({ app }) => {
  const panel = await panelWithSamples(app);
  for (const text of ['?!… ,,', '🦑🦑', '.*', '([\\', '""']) {
    await expect(await search(panel, text), text).toHaveCount(0);
    await expect(panel.getByText('Nothing found')).toBeVisible();
  }
  await expect((await search(panel, '(HG601)+ [🚲')).first().locator('mark')).toHaveText(['HG601']);

  await search(panel, '');
  await panel.keyboard.insertText('earplugs and breakfast '.repeat(50_000));
  await expect(panel.locator('.results')).toHaveAttribute('aria-busy', 'false');
  await expect(panel.locator('mark').first()).toHaveText('earplugs');
  expect((await panel.getByRole('searchbox').inputValue()).length).toBe(1_000);
});

test('related memories follow the tab, but not to an excluded site', async ({ app }) => {
  await readPage(app, chainPage);
  await readPage(app, sleeperPage);
  const gears = await app.visit('https://gears.example/', '<title>When to replace a worn bicycle chain</title>');
  const panel = await app.openPanel(gears);
  const related = ['Related to this page', 'Latest'];
  await expect(groupsIn(panel)).toHaveText(related);
  await expect(titlesIn(panel)).toHaveText([chainPage.title, sleeperPage.title]);
  await expectAccessible(panel);

  await app.visit('https://tax.example/', '<title>Filing a tax return</title>');
  await expect(groupsIn(panel)).toHaveText(['Latest']);
  await gears.bringToFront();
  await expect(groupsIn(panel)).toHaveText(related);
  await app.setSettings({ excluded: ['gears.example'] });
  await expect(groupsIn(panel)).toHaveText(['Latest']);
});

test('no card moves from under the pointer or the keyboard until it leaves, or asks', async ({ app }) => {
  await app.saveNote('Sample one: the kettle needs descaling.');
  const panel = await app.openPanel();
  const cards = panel.getByRole('article');
  const update = panel.getByRole('button', { name: 'Update results' });
  await cards.hover();
  const place = await cards.boundingBox();
  await app.saveNote('Sample two: the kettle is in the cupboard.');
  await expect(update).toBeVisible();
  await expect(cards).toHaveText([/Sample one/]);
  expect(await cards.boundingBox()).toEqual(place);
  await panel.getByRole('searchbox').hover();
  await expect(cards).toHaveText([/Sample two/, /Sample one/]);

  await panel.keyboard.press('ArrowDown');
  await app.saveNote('Sample three: the kettle leaks.');
  await expect(update).toBeVisible();
  await expect(cards).toHaveText([/Sample two/, /Sample one/]);
  await expect(cards.first()).toBeFocused();
  await expectAccessible(panel);
  await panel.keyboard.press('/');
  await expect(cards).toHaveCount(3);

  // A quick search stops at ten passages, so the full one always has more to show.
  for (let number = 4; number <= 12; number++) await app.saveNote(`Sample ${number}: the kettle boiled.`);
  await expect(cards).toHaveCount(12);
  await cards.first().hover();
  await search(panel, 'kettle');
  await expect(update).toBeVisible();
  await expect(cards).toHaveCount(10);
  await update.click();
  await expect(cards).toHaveCount(12);
  await cards.first().getByRole('button', { name: 'Forget' }).click();
  await expect(cards).toHaveCount(11);
});

test('after a byte of the index is damaged, everything is found again', async ({ app }) => {
  const pages = [chainPage, starterPage];
  for (const page of pages) await (await readPage(app, page)).close();
  const { passages } = await app.engine.work.status();
  const damaged = await app.control.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await done(indexedDB.open('throughline'));
    const transaction = database.transaction('segments', 'readwrite');
    const cursor = await done(transaction.objectStore('segments').openCursor());
    cursor.value[cursor.value.length >> 1] ^= 1;
    const key = await done(cursor.update(cursor.value));
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    return key;
  });

  const restarted = await app.relaunch();
  const panel = await restarted.openPanel();
  await expect.poll(() => restarted.engine.work.status()).toMatchObject({ sources: 2, passages, embedded: passages });
  await expect((await search(panel, 'cassette')).first()).toContainText(chainPage.title);
  await expect((await search(panel, 'parchment')).first()).toContainText(starterPage.title);
  const remains = await restarted.control.evaluate(
    (key) =>
      new Promise((resolve) => {
        indexedDB.open('throughline').onsuccess = ({ target }) => {
          const count = target.result.transaction('segments').objectStore('segments').count(key);
          count.onsuccess = () => resolve(count.result);
        };
      }),
    damaged,
  );
  expect(remains).toBe(0);
});
