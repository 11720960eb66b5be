import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { chatPage } from '../../cli/demo/chat/chat';
import { blockClosing, blockOpening } from '../../lib/core/suggestions/block-marks';
import { articleOn, paragraphOn } from '../fixtures/article';
import { inlineScript } from '../fixtures/bundle';
import { checkout } from '../fixtures/forms';
import { pdfOf } from '../fixtures/pdf';
import { extension, idleMs, test } from './harness';

const starter = 'Keep a stiff sourdough starter at the back of the fridge, and it will survive three weeks unfed.';
const revival =
  'Back from the trip, feed the dough with flour and warm water, and let it rise before you bake a loaf. '.repeat(4);
const filler = Array.from({ length: 12 }, (_, day) => `<p>${paragraphOn(`day ${day}`)}</p>`).join('');
// A sample person.
const aboutMe =
  'My name is Sam Rivera. My email is sam@home.example. My phone number is +1 202 555 0143. I live at 12 Oak Street, Richmond, Virginia 23220, USA.';
/** One for each way of writing that differs in Firefox: a command, a command for each line, a paste. */
const editors = ['contenteditable', 'prosemirror', 'quill'];
const box = 'textarea, [contenteditable="true"]';
const poll = (look) => expect.poll(look, { intervals: [100], timeout: 60_000 });

test('Firefox captures, recalls, inserts and fills, though its background page is unloaded', async ({ firefox }) => {
  test.slow();
  const { inWindow, options, page, sidebar, visit } = firefox;
  const isOpen = () => inWindow('SidebarController.isOpen');
  const untilUnloaded = () => poll(() => inWindow(`${extension}.backgroundState`)).toBe('stopped');
  /** Those of the pages that hold the engine's worker. */
  const enginePages = () =>
    inWindow(
      `[...${extension}.views].filter(({ uri }) => uri.filePath === '/offscreen.html').map(({ contextId }) => contextId)`,
    );
  const send = (route, input) => sidebar.evaluate(`browser.runtime.sendMessage(${JSON.stringify({ route, input })})`);
  const tabId = () => sidebar.evaluate('browser.tabs.query({ active: true }).then(([tab]) => tab.id)');
  const findBox = async () => (await send('findTextBox', { tabId: await tabId() })).value.box;
  const insert = async (text, place, found?) =>
    (await send('insertText', { box: found ?? (await findBox()), text, place })).value;

  await test.step('reading a page wakes the background, which stays until the page is embedded', async () => {
    await options.press('Agree and start remembering');
    await options.shows('Throughline is on');
    await inWindow('gBrowser.removeCurrentTab()');
    await untilUnloaded();
    await visit(
      'https://kitchen.example/starter',
      articleOn('Diary', `${filler}<h2>Baking</h2><p>${starter} ${revival}</p>`),
    );
    await poll(enginePages).toHaveLength(1);
    await untilUnloaded();
    await firefox.pressToolbarButton();
    await sidebar.shows('Remembered');
    expect(await isOpen()).toBe(true);
    const { passages, embedded } = await sidebar.control('engine.work.status()');
    expect(passages).toBeGreaterThan(1);
    expect(embedded).toBe(passages);
  });

  await test.step('the sidebar gets an engine though the background is unloaded while one starts', async () => {
    await firefox.pressToolbarButton();
    await poll(isOpen).toBe(false);
    const unload = `${extension}.terminateBackground({ disableResetIdleForTest: true })`;
    await inWindow(unload);
    await untilUnloaded();
    const unloadedAtStart = inWindow(`new Promise((done) => {
      ${extension}.on('extension-proxy-context-load', function unloadOnce(event, { uri }) {
        if (uri.filePath !== '/offscreen.html') return;
        ${extension}.off(event, unloadOnce);
        done(${unload});
      });
    })`);
    await firefox.pressToolbarButton();
    await unloadedAtStart;
    await sidebar.shows('Remembered');
  });

  await test.step('the sidebar keeps the engine, recalls by meaning and inserts', async () => {
    const before = await enginePages();
    expect(before).toHaveLength(1);
    await visit('https://notes.example/', '<textarea></textarea>');
    await page.click('textarea');
    await sidebar.control(
      `engine.sharing.edit({ action: 'grant', destination: 'notes.example', grant: { spaces: ['personal'], kinds: [] } })`,
    );
    await sidebar.type('Search your memory', 'how do I look after bread culture on holiday');
    await sidebar.shows('stiff sourdough starter');
    await poll(() => sidebar.control('engine.work.status()')).toMatchObject({ model: { runtime: 'kernel' } });
    await sleep(1.5 * idleMs);
    expect(await enginePages()).toEqual(before);
    await sidebar.press('Insert');
    await poll(() => page.$eval('textarea', ({ value }) => value)).toContain(starter);
  });

  await test.step('each editor takes text at the caret, undoes it in one step, and takes context', async () => {
    const text = 'one <b>&\n\n  two\nthree';
    const blockOn = (word) => `${blockOpening}\n- Likes: ${word}\n${blockClosing}`;
    const draft = () => page.evaluate('editorText()');
    for (const editor of editors) {
      await visit(`https://editors.example/${editor}`, `<div id="place"></div>${inlineScript('editors-app.ts')}`);
      await inWindow('gBrowser.selectedBrowser.focus()');
      await (await page.waitForSelector(box)).click();
      await page.keyboard.type('az');
      await page.keyboard.press('ArrowLeft', { delay: 50 });
      await page.keyboard.type('b');
      await sidebar.press('Recall');
      expect.soft(await insert(text, 'caret'), editor).toEqual({ inserted: true });
      expect.soft(await draft(), editor).toBe(`ab${text}z`);
      await inWindow('gBrowser.selectedBrowser.focus()');
      await page.keyboard.down('Control');
      await page.keyboard.press('z');
      await page.keyboard.up('Control');
      await expect.soft.poll(draft, { message: `undo in ${editor}`, intervals: [100] }).toBe('abz');
      for (const word of ['tea', 'figs']) await insert(`${blockOn(word)}\n`, 'block');
      expect.soft(await draft(), editor).toBe(`abz\n\n${blockOn('figs')}`);
    }
  });

  await test.step('a page that takes the place of the judged one gets nothing', async () => {
    const judged = await findBox();
    await visit('https://other.example/', '<textarea></textarea>');
    await page.click('textarea');
    expect(await insert('secret', 'caret', await findBox())).toEqual({ inserted: true });
    expect(await insert('secret', 'caret', judged)).toMatchObject({ inserted: false });
    expect(await page.$eval('textarea', ({ value }) => value)).toBe('secret');
  });

  await test.step('a chat is captured', async () => {
    await visit('https://chatgpt.com/', chatPage({ layout: 'chatgpt', title: 'About me' }));
    await sidebar.shows('No messages yet');
    await page.click(box);
    await page.keyboard.type(aboutMe);
    await page.click('#control > *');
    await poll(async () => JSON.stringify(await sidebar.control('engine.profile.facts()'))).toContain('Richmond');
  });

  await test.step('the shortcut wakes the background and opens the sidebar, which fills a React form', async () => {
    await firefox.pressToolbarButton();
    await poll(isOpen).toBe(false);
    await visit('https://shop.example/form', checkout());
    await untilUnloaded();
    await firefox.pressShortcut('F');
    await sidebar.press('Contact details');
    await sidebar.press('Allow');
    await sidebar.press('Fill 9 fields');
    await sidebar.shows('Filled 9 fields.');
    expect(await page.$eval('form', (form) => Object.fromEntries(new FormData(form)))).toMatchObject({
      first: 'Sam',
      email: 'sam@home.example',
      phone: '(202) 555-0143',
      state: 'VA',
      country: 'US',
    });
  });

  await test.step('the PDF viewer is out of reach, and the sidebar says so', async () => {
    await visit('https://papers.example/a.pdf', pdfOf([[[starter, 50, 700]]]), 'application/pdf');
    await sidebar.shows('download and import it');
  });

  await test.step('a source that cannot be reached opens as its saved copy', async () => {
    await sidebar.press('Recall');
    await sidebar.type('Search your memory', 'sourdough');
    await sidebar.shows('stiff sourdough starter');
    await sidebar.press('Open');
    await poll(() => inWindow('gBrowser.currentURI.spec')).toContain('gone=1');
  });

  await test.step('locking ends the engine, and unlocking loses nothing', async () => {
    const { sources } = await sidebar.control('engine.work.status()');
    const [unlocked] = await enginePages();
    const { master } = await sidebar.control(`engine.vault.setPassphrase('correct horse battery')`);
    await sidebar.control(`holdKey('${master}')`);
    await sidebar.control('setSettings({ hasPassphrase: true })');
    await sidebar.evaluate(`void browser.runtime.sendMessage({ route: 'lockNow', input: {} })`);
    await sidebar.shows('Your memory is locked');
    await poll(() => sidebar.control('engine.work.status()').catch(String)).toContain('Your memory is locked.');
    expect(await enginePages()).not.toContain(unlocked);
    await sidebar.type('Passphrase or recovery key', 'correct horse battery');
    await sidebar.press('Unlock');
    await sidebar.shows('Timeline');
    expect(await sidebar.control('engine.work.status()')).toMatchObject({ sources });
  });
});

test('the background stays unloaded while the user is away', async ({ firefox }) => {
  const { inWindow, options } = firefox;
  await options.press('Agree and start remembering');
  await options.shows('Throughline is on');
  await inWindow('gBrowser.removeCurrentTab()');
  await inWindow(`void ${extension}.on('background-script-started', () => (window.starts = (window.starts ?? 0) + 1))`);
  const awayMs = () =>
    inWindow(`Cc['@mozilla.org/widget/useridleservice;1'].getService(Ci.nsIUserIdleService).idleTime`);
  await expect.poll(awayMs, { timeout: 120_000 }).toBeGreaterThan(65_000);
  await poll(() => inWindow(`${extension}.backgroundState`)).toBe('stopped');
  const starts = await inWindow('window.starts');
  expect(starts).toBeGreaterThan(0);
  await sleep(4 * idleMs);
  expect(await inWindow('window.starts')).toBe(starts);
});
