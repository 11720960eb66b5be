import { expect, test } from './harness';
import { expectAccessible } from './harness/accessibility';
import { scroll, sources, textAt } from './harness/tabs';

const lastWeek = Date.now() - 7 * 86_400_000;
const bread =
  'A sourdough starter is a culture of wild yeast. Rye flour helps a sourdough starter rise, since rye flour is rich.';
const kyoto =
  'The temples of Kyoto are famous for autumn foliage. Visitors come to Kyoto for autumn foliage in November.';
const sample = (title, text, minutes) => ({
  kind: 'page',
  url: `https://samples.example/${minutes}`,
  title,
  text,
  at: lastWeek + minutes,
});
const html = (title, body) =>
  `<!doctype html><title>${title}</title><body style="min-height: 300vh"><article><p>${body}</p></article>`;

test('follows a search into an episode, a topic on the map, a summary and a digest', async ({ app }) => {
  await app.engine.sources.remember([
    sample('Feeding a starter', bread, 1),
    sample('Reviving a starter', `${bread} Warmth helps.`, 2),
    sample('Kyoto in autumn', kyoto, 3),
    sample('Kyoto temples', `${kyoto} Go early.`, 4),
  ]);
  await app.serve(
    'https://bread.example/',
    html('Why loaves stay flat', `${bread} See <a href="https://mill.example/" target="_blank">the mill</a>.`),
  );
  await app.serve(
    'https://mill.example/',
    html('The sample mill', 'This sample mill has ground its grain between two stones for a very long time.'),
  );
  await app.serve('https://duckduckgo.com/?q=*', html('Results', '<a href="https://bread.example/">Result</a>'));
  const tab = await app.visit('https://duckduckgo.com/?q=flat+loaf');
  await tab.getByRole('link').click();
  await tab.waitForURL('https://bread.example/');
  await scroll(app, tab);
  await textAt(app, 'https://bread.example/');
  const [opened] = await Promise.all([app.context.waitForEvent('page'), tab.getByRole('link').click()]);
  await textAt(app, 'https://mill.example/');
  await expect
    .poll(async () => (await app.engine.graph.map(undefined, 20)).nodes.filter(({ type }) => type === 'topic').length, {
      timeout: 30_000,
    })
    .toBe(2);

  const panel = await app.openPanel(opened);
  const press = (name) => panel.getByRole('button', { name, exact: true }).click();
  await press('Read');
  await expect(panel.getByRole('region', { name: /Kyoto/ })).toContainText('Kyoto temples');
  await expect(panel.getByText('Last week’s digest is ready.')).toBeHidden();
  await expectAccessible(panel);
  await press('Back to the timeline');
  await expect(panel.getByRole('heading', { name: 'Searched for “flat loaf”' })).toBeVisible();
  await expect(panel.getByRole('listitem', { name: 'The sample mill' })).toContainText('from Why loaves stay flat');

  await press('Map');
  const map = panel.getByRole('region', { name: 'Map' });
  const topic = map.locator('.topic', { hasText: /starter|rye/i });
  await topic.focus();
  for (const key of ['ArrowDown', 'ArrowUp', 'ArrowUp']) await panel.keyboard.press(key);
  await expect(map.locator('.node:focus')).toBeVisible();
  const { width } = await topic.boundingBox();
  await press('Zoom in');
  await expect.poll(async () => (await topic.boundingBox()).width).toBeGreaterThan(width);
  await topic.press('Enter');
  await press('Rename');
  await panel.getByLabel('Name', { exact: true }).fill('My bakery');
  await press('Save');
  await press('Make project');
  await press('Add sources');
  await panel.getByRole('listitem', { name: 'Kyoto temples' }).getByRole('button', { name: 'Add' }).click();
  await press('Done adding');
  await expect(map.locator('.project-topic')).toHaveText('My bakery');
  await expectAccessible(panel);
  await press('Copy citations');
  await expect(panel.getByText(/Copied \d citations/)).toBeVisible();
  await panel.getByRole('searchbox', { name: 'Search in this topic' }).fill('foliage');
  await expect(panel.getByRole('article').first()).toContainText('Kyoto temples');
  await expect(panel.getByRole('article', { name: 'Kyoto in autumn' })).toBeHidden();

  await press('Recall');
  await panel.getByRole('searchbox').fill('what was I working on last week?');
  await expect(panel.getByRole('region', { name: 'My bakery' })).toContainText('3 sources');

  const wide = await app.visit(app.url('options.html#map'));
  await wide.getByRole('searchbox').fill('kyo');
  await wide.getByRole('button', { name: /^Kyoto (?:Name|Place)/ }).click();
  await expect(wide.getByRole('list', { name: 'Memories' }).getByRole('listitem')).toHaveCount(2);
  await expectAccessible(wide);

  await app.setSettings({ excluded: ['duckduckgo.com'] });
  await app.serve(
    'https://bread.example/',
    html('Why loaves stay flat', `${bread} This sample page has changed since.`),
  );
  await tab.bringToFront();
  await tab.goto('https://duckduckgo.com/?q=private');
  await tab.getByRole('link').click();
  await expect.poll(() => textAt(app, 'https://bread.example/')).toContain('has changed');
  const searches = (await sources(app)).flatMap(({ leads = [] }) => leads.flatMap(({ search }) => search ?? []));
  expect(searches).toEqual(['flat loaf']);
});
