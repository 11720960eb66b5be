import type { Page } from '@playwright/test';
import { inlineScript } from './fixtures/bundle';
import { hostileEditors } from './fixtures/hostile-editors';
import { expect, test } from './harness';
import { blockOn, insert, severalLines } from './harness/insert';
import { allowEverything, question, rememberAboutMe, stopTheClock } from './harness/suggestions';
import { useRealFocus } from './harness/tabs';

const mount = (page: Page, name: string, draft: string): Promise<void> =>
  page.evaluate(`mount(${JSON.stringify(name)}, ${JSON.stringify(draft)})`);
const modelOf = (page: Page): Promise<string> => page.evaluate('editorText()');
const long = Array.from({ length: 300 }, (_, line) => `${' '.repeat(line % 9)}line ${line} 👩‍🔬`.trim()).join('\n');

/** What the accessibility tree says that the page's text boxes hold, since the dialog is closed to scripts. */
async function shownDraft(page: Page): Promise<string | undefined> {
  const { nodes } = await (await page.context().newCDPSession(page)).send('Accessibility.getFullAXTree');
  return nodes.find(({ role, name }) => role?.value === 'textbox' && name?.value === 'Your draft')?.value?.value;
}

const editors = ['draft', 'ckeditor', 'monaco', 'monaco-textarea', 'ace', 'codemirror', 'codemirror-without-keys'];

test('inserts at every place in editors that keep a model, while the panel has the focus', async ({ app }) => {
  const page = await app.visit(
    'https://editors.example/',
    `<!doctype html><div id="place"></div>${inlineScript('model-editors-app.ts')}`,
  );
  await useRealFocus(page);
  const panel = await app.openPanel(page);
  const press = (key: string): Promise<void> => page.keyboard.press(key, { delay: 30 });

  for (const editor of editors) {
    const holds = (text: string, message: string): Promise<void> =>
      expect.soft.poll(() => modelOf(page), { message: `${message} in ${editor}` }).toBe(text);
    async function fromPanel(text: string, place: Parameters<typeof insert>[3]): Promise<void> {
      // Without its keys, CodeMirror moves its caret only while the page has the focus, as it does for the shortcut.
      if (editor !== 'codemirror-without-keys') await panel.bringToFront();
      expect.soft(await insert(app, page, text, place), `${place} in ${editor}`).toEqual({ inserted: true });
      await page.bringToFront();
    }
    async function start(draft: string): Promise<void> {
      await page.bringToFront();
      await mount(page, editor, draft);
      await page.locator('[contenteditable="true"], .view-lines, .ace_content').click({ position: { x: 9, y: 9 } });
    }

    await test.step(editor, async () => {
      await start('');
      await fromPanel(severalLines, 'end');
      await page.keyboard.type('!');
      await holds(`${severalLines}!`, 'an empty box');

      await start(long);
      for (const key of ['Home', 'ArrowDown', 'Shift+ArrowRight', 'Shift+ArrowRight']) await press(key);
      const around = (middle: string): string => long.replace('\nli', `\nli${middle}`);
      await fromPanel(severalLines, 'caret');
      await holds(around(severalLines), 'after a selection');
      await press('ControlOrMeta+z');
      await holds(long, 'undo');
      await fromPanel(`${blockOn('tea')}\n`, 'end');
      await fromPanel(`${blockOn('figs')}\n`, 'block');
      await page.keyboard.type('!');
      await holds(`${around('!')}\n\n${blockOn('figs')}`, 'block');
      await fromPanel(severalLines, 'draft');
      await page.keyboard.type('!');
      await holds(`${severalLines}!`, 'a new draft');
    });
  }
});

test('an editor that mistreats the text loses no draft, and success is reported only for both, once', async ({
  app,
}) => {
  const page = await app.visit('https://hostile.example/', hostileEditors);
  const [line, lines] = ['Dear team: ', 'Dear team,\n\nthe parcel came.'];
  const cases: [editor: string, draft: string, outcome: RegExp | 'inserted'][] = [
    ['applies late', lines, 'inserted'],
    ['does not cancel the paste', lines, 'inserted'],
    ['swallows', lines, /did not accept/],
    ['hides its text in a field', lines, /cannot read this editor/],
    ['replaces on input', line.trim(), /draft is as it was/],
    ['replaces on input, as a field', lines, /draft is as it was/],
    ['replaces on paste', lines, /draft is as it was/],
    ['inserts twice', lines, /draft is as it was/],
    ['joins the lines', lines, /draft is as it was/],
  ];
  for (const [editor, draft, outcome] of cases) {
    await mount(page, editor, draft);
    const result = await insert(app, page, 'one\ntwo');
    const isInserted = outcome === 'inserted';
    expect
      .soft(result, editor)
      .toEqual({ inserted: isInserted, reason: isInserted ? undefined : expect.stringMatching(outcome) });
    await page.keyboard.type('!');
    expect.soft(await modelOf(page), editor).toBe(`${draft}${isInserted ? 'one\ntwo' : ''}!`);
  }

  await test.step('a draft that is wiped after the report is put back', async () => {
    await mount(page, 'replaces later', lines);
    await insert(app, page, 'words');
    await expect.poll(() => modelOf(page)).toBe(lines);
    expect(await shownDraft(page)).toBeUndefined();
  });

  await test.step('what another writer adds meanwhile stays', async () => {
    await mount(page, 'has another writer', lines);
    expect(await insert(app, page, 'words')).toEqual({ inserted: true });
    await expect.poll(() => modelOf(page)).toContain('Sam');
    // Nothing marks the end of the three seconds in which the box is watched.
    await page.waitForTimeout(3_000);
    expect(await modelOf(page)).toBe(`Sam: ${lines}words`);
    expect(await shownDraft(page)).toBeUndefined();
  });

  await test.step('a draft that cannot be put back is shown, to copy', async () => {
    await mount(page, 'keeps nothing', lines);
    expect(await insert(app, page, 'words')).toMatchObject({
      inserted: false,
      reason: expect.stringContaining('shown on the page'),
    });
    expect(await shownDraft(page)).toBe(lines);
    for (const key of ['Tab', 'Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
    expect(await shownDraft(page)).toBeUndefined();
    await page.setContent('<textarea></textarea>');
    await page.locator('textarea').press('ControlOrMeta+v');
    await expect(page.locator('textarea')).toHaveValue(lines);
  });
});

test('a held Send never sends a damaged draft', async ({ app }) => {
  await rememberAboutMe(app);
  await allowEverything(app, 'hostile.example');
  await app.setSettings({ chatOrigins: ['https://hostile.example'], automatic: ['hostile.example'] });
  const page = await app.visit('https://hostile.example/', hostileEditors);
  await stopTheClock(app, page);
  const lastSent = (): Promise<string | undefined> => page.evaluate('sent.at(-1)');
  async function send(editor: string): Promise<void> {
    await page.evaluate('sent.length = 0');
    await mount(page, editor, '');
    await page.keyboard.type(question);
    await page.keyboard.press('Enter');
  }

  for (const editor of ['replaces on input', 'replaces on paste', 'inserts twice', 'swallows']) {
    await send(editor);
    await expect.poll(lastSent, editor).toBe(question);
  }
  await send('applies late');
  await expect.poll(lastSent).toMatch(/^where should we eat on Friday\?\n\n\[Background[^[]*\[End of background[^[]*$/);
  await send('keeps nothing');
  await expect.poll(() => shownDraft(page)).toBe(question);
  await expect.poll(async () => (await app.engine.activity.list())[0]?.failed).toBe(true);
  expect(await lastSent()).toBeUndefined();
});
