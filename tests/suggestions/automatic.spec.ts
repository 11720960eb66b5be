import type { Page } from '@playwright/test';
import { untilEmbedded } from '../../cli/browser/control';
import { openChat } from '../../cli/demo/chat/chat';
import { blockClosing, blockOpening } from '../../lib/core/suggestions/block-marks';
import { inlineScript } from '../fixtures/bundle';
import { plainChat } from '../fixtures/plain-chat';
import { type App, expect, test } from '../harness';
import { transcript } from '../harness/chats';
import {
  allowEverything,
  askForSuggestions,
  inScriptsWorld,
  passDeadline,
  question,
  rememberAboutMe,
  stopTheClock,
  suggestionsFor,
  untilRulesKnown,
} from '../harness/suggestions';
import { call, sources, tabIdOf } from '../harness/tabs';

const origin = 'https://plain.example';
const withBlock = /^where should we eat on Friday\?\n\n\[Background[^[]*Porto[^[]*\[End of background[^[]*$/;

const sentBy = (page: Page): Promise<string[]> => page.evaluate('sent');

async function openPlainChat(app: App, path = '/'): Promise<Page> {
  await app.setSettings({ chatOrigins: [origin], automatic: ['plain.example', 'chatgpt.com'] });
  const page = await app.visit(origin + path, plainChat);
  await stopTheClock(app, page);
  return page;
}

test('a page sees no difference between an empty memory and a full one that has released nothing', async ({ app }) => {
  async function watched(): Promise<{ offered: number; seen: unknown }> {
    const page = await openPlainChat(app);
    await inScriptsWorld(app, page, () => {
      const heard: unknown[] = [];
      const { sendMessage, onMessage } = chrome.runtime;
      onMessage.addListener((message) => void heard.push(message));
      const overhear = async (message: { route: string }) => {
        const reply = await sendMessage(message);
        if (/Draft|Send|warmUp/.test(message.route)) heard.push(reply);
        return reply;
      };
      Object.assign(chrome.runtime, { sendMessage: overhear });
      Object.assign(globalThis, { heard });
    });
    await page.evaluate('record()');
    await page.getByRole('textbox').fill(question);
    const { suggestions } = await suggestionsFor(app, page, question);
    await page.keyboard.press('Enter');
    await suggestionsFor(app, page, question);
    await app.engine.activity.list();
    const [whileHeld, waits] = [await sentBy(page), await passDeadline(app, page)];
    await expect.poll(() => sentBy(page)).toEqual([question]);
    const heard = await inScriptsWorld(app, page, () => Reflect.get(globalThis, 'heard') as { request?: string }[]);
    // Replies are counted once, since their number depends on timing. The test itself causes two kinds of request.
    const told = new Set(
      heard
        .filter(({ request }) => request !== 'readDraft' && request !== 'rulesChanged')
        .map((each) => JSON.stringify(each)),
    );
    const seen = { whileHeld, waits, told, events: await page.evaluate('seen'), html: await page.content() };
    await page.close();
    return { offered: suggestions?.items.length ?? 0, seen };
  }

  const empty = await watched();
  await rememberAboutMe(app);
  const full = await watched();
  expect([empty.offered, Math.sign(full.offered)]).toEqual([0, 1]);
  expect(empty.seen).toMatchObject({ whileHeld: [], waits: [200], told: new Set(['{}']) });
  expect(full.seen).toEqual(empty.seen);
});

test('a real Send adds context and sends exactly once, and any failure sends the message alone', async ({ app }) => {
  await rememberAboutMe(app);
  await Promise.all(['plain.example', 'chatgpt.com'].map((site) => allowEverything(app, site)));

  await test.step('in a known site’s rich editor, however often Enter is pressed', async () => {
    await app.setSettings({ automatic: ['chatgpt.com'] });
    const chat = await openChat(app, { layout: 'chatgpt', title: 'Dinner' });
    await stopTheClock(app, chat);
    await chat.getByRole('textbox').fill(question);
    await chat.keyboard.press('Enter');
    await chat.keyboard.press('Enter');
    await expect(chat.locator('[data-user-message-bubble]')).toHaveText([/^where should.*Porto.*Throughline\]$/s]);
    await expect.poll(() => transcript(app, 'Dinner')).toEqual([`self: ${question}`, 'assistant: Noted.']);
    await chat.close();
  });

  /** A chat of its own each time, since what a chat holds already is not offered again. */
  async function drafted(path = '/'): Promise<Page> {
    const page = await openPlainChat(app, path);
    await page.getByRole('textbox').fill(question);
    return page;
  }

  await test.step('by the button of any site, which capture sees once', async () => {
    const page = await drafted();
    await page.getByRole('button').click();
    await expect.poll(() => sentBy(page)).toEqual([expect.stringMatching(withBlock)]);
    await expect.poll(async () => (await transcript(app, 'Plain chat'))?.[0]).toBe(`self: ${question}`);
    expect((await transcript(app, 'Plain chat'))?.filter((line) => line.startsWith('self'))).toHaveLength(1);
    expect(await app.engine.activity.list()).toMatchObject([{ way: 'automatic' }, { way: 'automatic' }]);
    await page.close();
  });

  await test.step('not for an input method, a script, a new line or a draft that holds a block', async () => {
    const page = await drafted();
    const box = page.getByRole('textbox');
    const cdp = await app.context.newCDPSession(page);
    await cdp.send('Input.imeSetComposition', { text: 'とうきょう', selectionStart: 5, selectionEnd: 5 });
    await cdp.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 229 });
    await cdp.send('Input.insertText', { text: '東京' });
    await page.keyboard.press('Shift+Enter');
    await expect(box).toHaveValue(`${question}東京\n`);
    await box.fill(question);
    await box.dispatchEvent('keydown', { key: 'Enter' });
    await box.fill(question);
    await page.getByRole('button').dispatchEvent('click');
    const withBlock = `${question}\n${blockOpening}\n- City: Faro\n${blockClosing}`;
    await box.fill(withBlock);
    await box.press('Enter');
    expect(await sentBy(page)).toEqual([question, question, withBlock]);
    expect(await passDeadline(app, page)).toEqual([]);
    await page.close();
  });

  await test.step('where Enter only breaks the line, it still does', async () => {
    const page = await drafted('/?newline');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('textbox')).toHaveValue(`${question}\n`);
    expect(await sentBy(page)).toEqual([]);

    // These two keep a model of their own. Lexical is kept from taking the repeated key, as Slate never does.
    const deaf = `<script>for (const type of ['keydown', 'keypress'])
      addEventListener(type, (event) => event.isTrusted || (window.repeated = editorText(), event.stopPropagation()), true)</script>`;
    await app.serve(`${origin}/{lexical-rich,slate}`, `<div id="place"></div>${deaf}${inlineScript('editors-app.ts')}`);
    for (const editor of ['lexical-rich', 'slate']) {
      await page.goto(`${origin}/${editor}`);
      await stopTheClock(app, page);
      await page.locator('[contenteditable="true"]').click();
      await page.keyboard.insertText(question);
      await page.keyboard.press('Enter');
      await expect.poll(() => page.evaluate('editorText()'), editor).toBe(`${question}\n`);
      expect(await page.evaluate('repeated')).toMatch(withBlock);
    }
    await page.close();
  });

  await test.step('a box that garbles the block gets its own text back', async () => {
    const page = await drafted();
    await page.evaluate(`box.oninput = () => { box.value = box.value.replace(/Porto/g, 'Lisbon'); }`);
    await page.keyboard.press('Enter');
    await expect.poll(() => sentBy(page)).toEqual([question]);
    await expect.poll(async () => (await app.engine.activity.list())[0]?.failed).toBe(true);
    await page.close();
  });

  await test.step('a box that the site draws anew during the wait still sends', async () => {
    const page = await openPlainChat(app);
    await page.getByRole('textbox').fill('thanks');
    await page.keyboard.press('Enter');
    await page.evaluate(`{
      const next = box.cloneNode();
      next.onkeydown = (event) => { event.preventDefault(); sent.push(next.value); };
      box.replaceWith(next);
      next.focus();
    }`);
    expect(await passDeadline(app, page)).toEqual([200]);
    await expect.poll(() => sentBy(page)).toEqual(['thanks']);
    await page.close();
  });

  await test.step('context that comes late is refused, and logged as failed', async () => {
    await app.engine.activity.clear();
    const page = await drafted();
    await suggestionsFor(app, page, question);
    await inScriptsWorld(app, page, () => {
      AbortSignal.timeout = () => {
        const clock = new AbortController();
        queueMicrotask(() => clock.abort());
        return clock.signal;
      };
    });
    // The site keeps the text in its box, where a late block would show.
    await page.evaluate(`box.onkeydown = (event) => { event.preventDefault(); sent.push(box.value); }`);
    await page.keyboard.press('Enter');
    await expect.poll(() => app.engine.activity.list()).toMatchObject([{ way: 'automatic', failed: true }]);
    expect(await sentBy(page)).toEqual([question]);
    await expect(page.getByRole('textbox')).toHaveValue(question);
    await page.close();
  });

  await test.step('with the real clock and no engine, the message goes out alone', async () => {
    await app.control.evaluate(async () => {
      void navigator.locks.request('memory-writer', () => new Promise(() => undefined));
      await chrome.offscreen.closeDocument();
    });
    const page = await app.visit(`${origin}/`, plainChat);
    await untilRulesKnown(app, page);
    await page.evaluate('record()');
    await page.getByRole('textbox').fill(question);
    await page.keyboard.press('Enter');
    await expect.poll(() => sentBy(page)).toEqual([question]);
    expect(await page.evaluate('seen')).toContainEqual(['keydown', false, 'Enter', question]);
  });
});

test('twenty rounds of insert, send and capture add no fact and no duplicate', async ({ app }) => {
  await rememberAboutMe(app);
  await allowEverything(app, 'plain.example');
  await app.setSettings({ chatOrigins: [origin] });
  const known = await app.engine.profile.facts();
  const page = await app.visit(`${origin}/`, plainChat);
  await untilRulesKnown(app, page);
  const box = page.getByRole('textbox');
  await box.fill(question);
  await askForSuggestions(app, page);
  const block = (await box.inputValue()).slice(question.length);
  expect(question + block).toMatch(withBlock);

  const asked = Array.from({ length: 20 }, (_, round) => `What about table ${round + 1}?`);
  const { box: found } = await call(app, 'findTextBox', { tabId: await tabIdOf(app, page) });
  if (!found) throw new Error('The chat has no box.');
  for (const text of asked) {
    await box.fill(text);
    // Suggestions leave out what the chat holds already, so the same block is put in directly.
    await call(app, 'insertText', { box: found, text: block.trim(), place: 'block' });
    await box.press('Enter');
  }
  expect(await sentBy(page)).toEqual(asked.map((text) => text + block));
  const own = async () => (await transcript(app, 'Plain chat'))?.filter((line) => line.startsWith('self'));
  await expect.poll(own).toEqual(asked.map((text) => `self: ${text}`));
  await untilEmbedded(app);
  expect(await sources(app)).toHaveLength(2);
  expect(await app.engine.profile.facts()).toEqual(known);
});
