import { articleOn, paragraphOn } from '../fixtures/article';
import { expect, test } from '../harness';
import { readMarker, scroll, sources, textAt, titles } from '../harness/tabs';

const address = 'https://bees.example/hives';
const withCanonical = `${articleOn('hives')}<script>
  document.head.append(Object.assign(document.createElement('link'), { rel: 'canonical', href: '/hives' }));
</script>`;

const addParagraph = (page, text) =>
  page.evaluate(
    (given) => document.querySelector('p').after(Object.assign(document.createElement('p'), { textContent: given })),
    text,
  );

test('follows a page that grows, under its canonical address, and measures how it is read', async ({ app }) => {
  const page = await app.visit(`${address}?ref=letter`, withCanonical);
  await scroll(app, page);
  await textAt(app, address);

  await addParagraph(page, paragraphOn('swarms'));
  await scroll(app, page);
  await expect.poll(() => textAt(app, address)).toContain(paragraphOn('swarms'));
  await page.locator('p').first().click({ clickCount: 3 });
  await page.keyboard.press('ControlOrMeta+c');

  await page.evaluate((text) => {
    history.pushState(null, '', '/queens');
    document.title = 'queens';
    for (const element of document.querySelectorAll('h1, p')) element.textContent = text;
  }, paragraphOn('queens'));
  await scroll(app, page);
  await textAt(app, 'https://bees.example/queens');
  const hives = (await sources(app)).find(({ url }) => url === address);
  expect(hives.visits).toHaveLength(1);
  expect(hives.turns[0].text).not.toContain('queens');
  expect(hives.readings).toMatchObject([{ selections: 1, copies: 1 }]);
  expect(hives.readings[0].seconds).toBeGreaterThan(0);
  expect(hives.readings[0].depth).toBeGreaterThan(0);
  expect(hives.readings[0].depth).toBeLessThan(1);

  await app.engine.forgetting.listed({ site: 'bees.example' });
  await app.control.evaluate(() =>
    chrome.runtime.onMessage.addListener(({ route, input }) => {
      if (route === 'capturePage') globalThis.handedIn = input.text;
    }),
  );
  await addParagraph(page, paragraphOn('drones'));
  await scroll(app, page);
  await expect.poll(() => app.control.evaluate(() => globalThis.handedIn ?? '')).toContain('drones');
  await readMarker(app);
  expect(await titles(app)).toEqual(['marker']);
});
