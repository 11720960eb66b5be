import { expect } from '@playwright/test';
import { inlineScript } from '../fixtures/bundle';
import { hostileEditors } from '../fixtures/hostile-editors';
import { blockOn, severalLines } from '../harness/insert';
import { test } from './harness';

test('Firefox inserts into editors that keep a model, and loses no draft to one that mistreats it', async ({
  firefox,
}) => {
  const { inWindow, options, page, sidebar, visit } = firefox;
  const send = async (route, input) =>
    (await sidebar.evaluate(`browser.runtime.sendMessage(${JSON.stringify({ route, input })})`)).value;
  const mount = (name, draft) => page.evaluate(`mount(${JSON.stringify(name)}, ${JSON.stringify(draft)})`);
  const model = () => page.evaluate('editorText()');
  async function insert(text, place) {
    const tabId = await sidebar.evaluate('browser.tabs.query({ active: true }).then(([tab]) => tab.id)');
    return send('insertText', { box: (await send('findTextBox', { tabId })).box, text, place });
  }
  await options.press('Agree and start remembering');
  await options.shows('Throughline is on');
  await inWindow('gBrowser.removeCurrentTab()');
  await firefox.pressToolbarButton();
  await sidebar.shows('Recall');

  await visit(
    'https://editors.example/',
    `<!doctype html><div id="place"></div>${inlineScript('model-editors-app.ts')}`,
  );
  for (const editor of ['draft', 'ckeditor', 'monaco', 'ace', 'codemirror']) {
    await mount(editor, 'Dear team:');
    await inWindow('gBrowser.selectedBrowser.focus()');
    await (await page.waitForSelector('[contenteditable="true"], .view-lines, .ace_content')).click({
      offset: { x: 300, y: 9 },
    });
    await sidebar.press('Recall');
    for (const [text, place] of [
      [severalLines, 'caret'],
      [blockOn('tea'), 'end'],
      [blockOn('figs'), 'block'],
    ]) {
      expect.soft(await insert(text, place), `${place} in ${editor}`).toEqual({ inserted: true });
    }
    await inWindow('gBrowser.selectedBrowser.focus()');
    await page.keyboard.type('!');
    await expect.soft.poll(model, { message: editor }).toBe(`Dear team:${severalLines}!\n\n${blockOn('figs')}`);
  }

  for (const editor of ['lexical-rich', 'slate']) {
    await visit(
      `https://${editor}.example/${editor}`,
      `<!doctype html><div id="place"></div>${inlineScript('editors-app.ts')}`,
    );
    await inWindow('gBrowser.selectedBrowser.focus()');
    await (await page.waitForSelector('[contenteditable="true"]')).click();
    await page.keyboard.type('Dear team:');
    await sidebar.press('Recall');
    expect.soft(await insert(severalLines, 'caret'), editor).toEqual({ inserted: true });
    expect.soft(await model(), editor).toBe(`Dear team:${severalLines}`);
  }

  await visit('https://hostile.example/', hostileEditors);
  await inWindow('gBrowser.selectedBrowser.focus()');
  for (const editor of ['replaces on input', 'replaces on input, as a field', 'replaces on paste', 'inserts twice']) {
    await mount(editor, 'Dear team:');
    const reason = expect.stringContaining('draft is as it was');
    expect.soft(await insert('one\ntwo', 'caret'), editor).toEqual({ inserted: false, reason });
    expect.soft(await model(), editor).toBe('Dear team:');
  }
});
