import { inlineScript } from './fixtures/bundle';
import { expect, test } from './harness';
import { blockOn, insert, severalLines } from './harness/insert';
import { useRealFocus } from './harness/tabs';

const editors = [
  'textarea',
  'input',
  'react',
  'contenteditable',
  'prosemirror',
  'lexical-rich',
  'lexical-plain',
  'quill',
  'tiptap',
  'slate',
  'codemirror',
  'prosemirror?shadow',
];
const box = 'textarea, input, [contenteditable="true"]';

test('keeps the draft, the caret and one-step undo in every editor, while the panel has the focus', async ({ app }) => {
  await app.serve(
    'https://editors.example/*',
    `<h1>Editors</h1><div id="place"></div>${inlineScript('editors-app.ts')}`,
  );
  const page = await app.visit('https://editors.example/');
  await useRealFocus(page);
  const panel = await app.openPanel(page);
  const draft = (): Promise<string> => page.evaluate('editorText()');

  for (const editor of editors) {
    await test.step(editor, async () => {
      const inserted = editor === 'input' ? 'one <b>& two three' : severalLines;
      await page.bringToFront();
      await page.goto(`https://editors.example/${editor}`);
      await page.locator(box).click();
      await page.keyboard.type('az');
      await page.keyboard.press('ArrowLeft', { delay: 50 });
      await page.keyboard.type('b');
      await panel.bringToFront();
      await expect.poll(() => page.evaluate(() => document.hasFocus())).toBe(false);

      expect(await insert(app, page)).toEqual({ inserted: true });
      expect.soft(await draft(), editor).toBe(`ab${inserted}z`);
      await page.bringToFront();
      await page.keyboard.press('ControlOrMeta+z');
      await expect.soft.poll(draft, { message: `undo in ${editor}` }).toBe('abz');

      // A click elsewhere does not lose the place, and typing goes on after the insertion.
      await page.getByRole('heading').click();
      expect(await insert(app, page, 'again')).toEqual({ inserted: true });

      // Context goes after the draft, takes the place of earlier context, and leaves the caret where it was.
      for (const word of ['tea', 'figs']) {
        expect(await insert(app, page, `${blockOn(word)}\n`, 'block')).toEqual({ inserted: true });
      }
      await page.keyboard.type('!');
      const whole = `abagain!z\n\n${blockOn('figs')}`;
      await expect.soft
        .poll(draft, { message: `caret in ${editor}` })
        .toBe(editor === 'input' ? whole.replace(/\n+/g, ' ') : whole);
    });
  }
});

test('finds the box that last had the caret, and says why when there is none to use', async ({ app }) => {
  await app.serve('https://widget.example/', '<textarea></textarea>');
  const page = await app.visit(
    'https://boxes.example/',
    `<h1>Boxes</h1><textarea id="plain">keep this</textarea><input type="password"><input id="short" maxlength="3">
    <textarea id="fixed" readonly></textarea><div><template shadowrootmode="open"><input id="shadow"></template></div>
    <div id="closed" style="width: 90px"><template shadowrootmode="closed"><input oninput="document.title = this.value"></template></div>
    <textarea id="stubborn" oninput="this.value = ''; this.dataset.tries = Number(this.dataset.tries ?? 0) + 1"></textarea>
    <iframe id="widget" src="https://widget.example/"></iframe>
    <iframe id="own" srcdoc="<body contenteditable style='height: 90px'>"></iframe>`,
  );
  const refusal = async (selector: string): Promise<string | false> => {
    await page.locator(selector).click();
    const result = await insert(app, page, 'words');
    return !result.inserted && result.reason;
  };

  expect(await refusal('h1')).toContain('Click in a text box');
  expect(await refusal('[type="password"]')).toBe('Throughline never inserts into a password field.');
  await expect(page.locator('[type="password"]')).toHaveValue('');
  expect(await refusal('#short')).toBe('That text box holds only 3 characters.');
  expect(await refusal('#fixed')).toBe('That text box is read-only.');
  expect(await refusal('#stubborn')).toBe('This text box did not accept the text.');
  await expect(page.locator('#stubborn')).toHaveAttribute('data-tries', '1');

  expect(await refusal('#shadow')).toBe(false);
  await expect(page.locator('#shadow')).toHaveValue('words');
  expect(await insert(app, page, 'Other words', 'draft')).toEqual({ inserted: true });
  await expect(page.locator('#shadow')).toHaveValue('Other words');
  expect(await refusal('#closed')).toBe(false);
  await expect(page).toHaveTitle('words');
  for (const editor of [page.frameLocator('#widget').locator('textarea'), page.frameLocator('#own').locator('body')]) {
    await editor.click();
    expect(await insert(app, page, 'framed')).toEqual({ inserted: true });
    expect(await editor.evaluate((element) => Reflect.get(element, 'value') ?? element.textContent)).toBe('framed');
  }

  await test.step('selected text is kept, and a frame that takes the focus by itself gets nothing', async () => {
    await page.locator('#plain').click();
    await page.keyboard.press('ControlOrMeta+a');
    await app.serve(
      'https://advert.example/',
      '<textarea></textarea><script>onload = () => document.querySelector("textarea").focus()</script>',
    );
    await page.evaluate(
      () =>
        new Promise((onload) => {
          document.body.append(
            Object.assign(document.createElement('iframe'), { id: 'advert', src: 'https://advert.example/', onload }),
          );
        }),
    );
    expect(await insert(app, page, ' too')).toEqual({ inserted: true });
    await expect(page.locator('#plain')).toHaveValue('keep this too');
    await expect(page.frameLocator('#advert').locator('textarea')).toHaveValue('');
  });
});
