import { blockOpening } from '../../lib/core/suggestions/block-marks';
import { expect, test } from '../harness';
import { allowEverything, askForSuggestions, inScriptsWorld, question, rememberAboutMe } from '../harness/suggestions';
import { call, tabIdOf } from '../harness/tabs';

test('the shortcut and the menu add context in any box, replace it, and say why not', async ({ app }) => {
  await app.saveNote('The stopcock is under the stairs, behind the boiler.');
  await rememberAboutMe(app);
  await app.serve('https://widget.example/', '<textarea></textarea>');
  const page = await app.visit(
    'https://forum.example/',
    `<textarea></textarea><input type="password"><iframe id="widget" src="https://widget.example/"></iframe>
    <iframe id="own" srcdoc="<div contenteditable style='height: 90px'></div>"></iframe>`,
  );
  const tabId = await tabIdOf(app, page);
  const box = page.locator('textarea');
  const panel = await app.openPanel(page);
  const problem = panel.getByRole('alert');

  await test.step('an ordinary page has no drafts, whatever its script says', async () => {
    await inScriptsWorld(app, page, () =>
      chrome.runtime.sendMessage({ route: 'noteDraft', input: { draft: { text: 'Porto', turns: [] } } }),
    );
    expect(await call(app, 'tabSuggestions', { tabId })).toBeUndefined();
    await expect(panel.getByRole('button', { name: 'Suggestions' })).toHaveCount(0);
  });

  await test.step('a site that was not asked about gets nothing', async () => {
    await box.click();
    await box.fill(question);
    await askForSuggestions(app, page);
    await expect(box).toHaveValue(question);
    await expect(problem).toHaveText('No context was added. Choose in the side panel what forum.example may receive.');
    expect(await app.control.evaluate((id) => chrome.action.getBadgeText({ tabId: id }), tabId)).toMatch(
      /^(?:!|\d\?)$/,
    );
    await panel.getByRole('button', { name: 'Allow', exact: true }).click();
    await expect(problem).toHaveCount(0);
  });

  await test.step('the second time replaces the first, and undo goes back', async () => {
    await askForSuggestions(app, page);
    const first = await box.inputValue();
    expect(first).toMatch(/^where should we eat on Friday\?\n\n\[Background.*Porto/s);
    expect(first).not.toMatch(/coeliac/i);
    await page.keyboard.insertText(' And where is the stopcock?');
    const typed = await box.inputValue();
    await askForSuggestions(app, page, 0);
    const second = await box.inputValue();
    expect(second).toMatch(/^where should we eat on Friday\? And where is the stopcock\?\n\n\[Background.*boiler/s);
    expect(second.split(blockOpening)).toHaveLength(2);
    await box.press('ControlOrMeta+z');
    await expect(box).toHaveValue(typed);
  });

  await test.step('a frame is judged by the site that it belongs to, and a password field gets nothing', async () => {
    const [own, widget] = [
      page.frameLocator('#own').locator('div').first(),
      page.frameLocator('#widget').locator('textarea'),
    ];
    for (const framed of [own, widget]) {
      await framed.click();
      await page.keyboard.insertText(question);
      await askForSuggestions(app, page);
    }
    await expect(own).toContainText('Porto');
    await expect(widget).toHaveValue(question);
    await expect(problem).toContainText('what widget.example may receive');
    await allowEverything(app, 'widget.example');
    await askForSuggestions(app, page);
    await expect(widget).toHaveValue(/coeliac/i);

    await page.locator('input').click();
    await askForSuggestions(app, page);
    await expect(problem).toContainText('never inserts into a password field');
    expect((await app.engine.activity.list()).map(({ way, destination }) => `${way} ${destination}`)).toEqual([
      'shortcut widget.example',
      ...Array(3).fill('shortcut forum.example'),
    ]);
  });
});
