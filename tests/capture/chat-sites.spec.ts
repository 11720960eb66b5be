import type { Page } from '@playwright/test';
import { openChat, resumeChat, say } from '../../cli/demo/chat/chat';
import { type ChatLayoutName, chatLayouts } from '../../cli/demo/chat/chat-layouts';
import { chatSites } from '../../lib/sites/chats/site-list';
import { type App, expect, test } from '../harness';
import { transcript } from '../harness/chats';
import { call, sources, tabIdOf } from '../harness/tabs';

const names = Object.keys(chatLayouts) as ChatLayoutName[];
const selfHosted = [chatLayouts.openwebui.origin, chatLayouts.librechat.origin];
const tabsAtOnce = 11;

function finds(chat: Page, selectors: string[] = []): Promise<boolean> {
  return chat.evaluate((all) => all.some((each) => document.querySelector(each)), selectors);
}

async function holdChat(app: App, chat: Page, layout: ChatLayoutName): Promise<void> {
  const site = chatSites.find(({ name }) => name === chatLayouts[layout].site);
  const stored = (title: string = layout) =>
    expect.poll(() => transcript(app, title), { message: layout, intervals: [700] });
  expect([await finds(chat, site?.composer), await finds(chat, site?.send)], layout).toEqual([true, true]);
  await say(chat, 'Any plans?');
  await stored().toEqual(['self: Any plans?']);
  expect(await finds(chat, site?.stop), layout).toBe(true);
  // The new title is stored only after the stalled half answer has stood still for two looks.
  await chat.evaluate((name) => {
    document.title = document.title.replace(name, `${name} renamed`);
  }, layout);
  await stored(`${layout} renamed`).toEqual(['self: Any plans?']);

  await resumeChat(chat);
  await say(chat, 'yes');
  await say(chat, 'yes');
  const opening = [
    'self: Any plans?',
    'assistant: First half and second.\n\nUse <b> & go.',
    'self: yes',
    'assistant: Done.',
    'self: yes',
  ];
  await stored(`${layout} renamed`).toEqual([...opening, 'assistant: Done.']);
  await chat.getByRole('button', { name: 'Regenerate' }).last().click();
  await stored(`${layout} renamed`).toEqual([...opening, 'assistant: Done better.']);
  const status = await call(app, 'tabStatus', { tabId: await tabIdOf(app, chat) });
  expect([status.outcome, await app.engine.sources.holding(status.digest ?? '')], layout).toEqual([
    'remembered',
    'all',
  ]);
  await chat.close();
}

test('every site has a fixture for each of its layouts', () => {
  for (const { name, layouts } of chatSites) {
    const fixtures = Object.values(chatLayouts).filter(({ site }) => site === name);
    expect(fixtures.length, `Fixtures for ${name}`).toBeGreaterThanOrEqual(layouts.length);
  }
});

test('every layout keeps both sides as each turn finishes', async ({ app }) => {
  test.slow();
  await app.setSettings({ chatOrigins: selfHosted, allowed: ['m365.cloud.microsoft'] });
  const answers = ['First half ⏸ and second.\n\nUse <b> & go.', 'Done.', 'Done.', 'Done better.'];
  for (let first = 0; first < names.length; first += tabsAtOnce) {
    const chats: [Page, ChatLayoutName][] = [];
    for (const layout of names.slice(first, first + tabsAtOnce)) {
      chats.push([await openChat(app, { layout, title: layout, answers }), layout]);
    }
    await Promise.all(chats.map(([chat, layout]) => holdChat(app, chat, layout)));
    const stored = await sources(app);
    expect(stored.map(({ kind }) => kind)).toEqual(chats.map(() => 'chat'));
    for (const { id } of stored) await app.engine.forgetting.source(id);
  }
});

test('knows each site’s temporary chats, and keeps rich answers and reports', async ({ app }) => {
  await app.setSettings({ chatOrigins: selfHosted });
  const id = crypto.randomUUID();
  const signs = {
    'https://gemini.google.com/app': '<chat-window class="is-temporary-chat">Hi</chat-window>',
    'https://aistudio.google.com/prompts/new_chat': '<ms-incognito-mode-indicator>Hi</ms-incognito-mode-indicator>',
    'https://chat.mistral.ai/incognito': '<p>Hi',
    'https://grok.com/c#private': '<p>Hi',
    'https://grok.com/c?moving': `<p>Hi<button onclick="history.pushState(0, '', '/c#private'); history.pushState(0, '', '/c/${id}')">Go</button>`,
    [`https://www.perplexity.ai/session/${id}`]: `<p>Hi<script>document.cookie = 'pplx.is-incognito=true'</script>`,
    [`${chatLayouts.librechat.origin}/c/${id}`]: `${chatLayouts.librechat.composer}<script>localStorage.isTemporary = true</script>`,
  };
  for (const [url, html] of Object.entries(signs)) {
    await app.serve(`${new URL(url).origin}/**`, html);
    const page = await app.visit(url);
    const tabId = await tabIdOf(app, page);
    await call(app, 'tabStatus', { tabId });
    for (const button of await page.getByRole('button').all()) await button.click();
    expect(await call(app, 'tabStatus', { tabId }), url).toMatchObject({ status: 'temporary-chat' });
    await page.close();
  }

  const answer = `<p>Area <span data-math="\\pi r^2">πr2</span></p>
    <div role="table"><div role="columnheader">Tea</div><div role="columnheader">Heat</div><div role="cell">Green</div><div role="cell">80</div></div>
    <pre><div class="monaco-editor"><div class="view-line" style="top: 20px">&nbsp;&nbsp;pour()</div><div class="view-line" style="top: 0">if hot:</div></div></pre>`;
  const artifact = (text: string): string => `<h1>Tea guide</h1><p class="font-claude-response">${text}</p>`;
  const chat = await app.visit(
    `https://claude.ai/chat/${id}`,
    `<title>Rich</title>${chatLayouts.claude.exchange({ id, answerId: id, index: 0, prompt: 'Go', answer, live: false })}
    <div id="markdown-artifact">${artifact('Warm the pot first, and then add the leaves.')}</div>`,
  );
  await expect.poll(() => transcript(app, 'Tea guide')).toHaveLength(1);
  await chat.locator('#markdown-artifact').evaluate((panel, html) => {
    panel.innerHTML = html;
  }, artifact('Warm the pot first, and then add fresh leaves.'));
  const guides = async () =>
    (await sources(app)).flatMap(({ title, turns, versionOf }) =>
      title === 'Tea guide' ? [`${versionOf ? 'earlier' : 'now'}: ${turns[0].text}`] : [],
    );
  await expect
    .poll(async () => (await guides()).sort())
    .toEqual([
      'earlier: # Tea guide\n\nWarm the pot first, and then add the leaves.',
      'now: # Tea guide\n\nWarm the pot first, and then add fresh leaves.',
    ]);
  expect(await transcript(app, 'Rich')).toEqual([
    'self: Go',
    'assistant: Area $\\pi r^2$\n\nTea | Heat\nGreen | 80\n\n```\nif hot:\n  pour()\n```',
  ]);
  expect(await sources(app)).toHaveLength(3);
});
