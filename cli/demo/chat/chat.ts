import type { Page } from 'playwright-core';
import type { RunningBrowser } from '../../browser/launch';
import { serve, visit } from '../../browser/serve';
import { chatAppScript } from './app-script';
import { type ChatLayout, type ChatLayoutName, chatLayouts } from './chat-layouts';

export type SavedChat = { id: string; title: string; exchanges: [prompt: string, answer: string][] };

export type ChatScript = {
  layout: ChatLayoutName;
  /** Streamed word by word, one for each prompt or regeneration. The word `⏸` holds the stream until `resumeChat`. */
  answers?: string[];
  /** The name that a new chat is given. */
  title?: string;
  /** Earlier chats, linked from the sidebar. Each id is a UUID. */
  saved?: SavedChat[];
  /** Only the last so many exchanges are in the page, as in a virtual list. */
  mounted?: number;
  /** After a click in the sidebar, the old turns stay under the new address until `resumeChat`. */
  lingers?: boolean;
  /** How long a new chat keeps its placeholder address. */
  idDelayMs?: number;
  /** The site has renamed every class and attribute: in its `answers`, or in `all` messages. */
  renamed?: 'answers' | 'all';
  /** Only the exchanges near the viewport are in the page. A `lazy` list is reversed, and loads older ones at its top. */
  list?: 'virtual' | 'lazy';
};

const style = `
  body { margin: 0; display: flex; height: 100vh; font: 16px/1.55 system-ui, sans-serif; color: #1f2328 }
  nav { flex: 0 0 140px; padding: 16px; background: #f6f7f8; font-size: 14px }
  nav a { display: block; margin-top: 8px; color: inherit }
  main { flex: 1; display: flex; flex-direction: column; max-width: 720px; margin: 0 auto; padding: 24px }
  #thread { flex: 1; overflow: auto }
  .user { width: fit-content; margin: 16px 0 0 auto; padding: 10px 16px; border-radius: 18px; background: #f0f1f3 }
  .whitespace-pre-wrap { margin: 0; white-space: pre-wrap }
  .sr-only { position: absolute; width: 1px; height: 1px; overflow: hidden }
  form { display: flex; gap: 12px; align-items: end; padding: 12px 16px; border: 1px solid #d0d4d9; border-radius: 20px }
  #composer { flex: 1 } textarea { width: 100% } #composer p { margin: 0 } .ProseMirror { outline: none }
  button { padding: 4px 12px; border: 0; border-radius: 12px; background: #f0f1f3; font: inherit; font-size: 14px }`;

/** A working chat app in one site's markup, and a double click on a prompt edits it. It talks to no server. */
export function chatPage(script: ChatScript): string {
  const layout: ChatLayout = chatLayouts[script.layout];
  const links = (script.saved ?? []).map(({ id, title }) => `<a href="${layout.path(id)}">${title}</a>`);
  return `<!doctype html><html lang="en"><title></title><style>${style}</style>
    <nav><b>Sample chat</b><a href="/">New chat</a>${links.join('')}</nav>
    <main><div id="thread"></div><form ${layout.formAttributes ?? ''}><div id="composer">${layout.composer}</div><span id="control"></span></form></main>
    <script id="script" type="application/json">${JSON.stringify(script).replaceAll('<', '\\u003c')}</script>
    ${chatAppScript()}`;
}

/** Serves the app under the site's real host name, and opens it in a new tab. */
export async function openChat(browser: RunningBrowser, script: ChatScript, path: string = '/'): Promise<Page> {
  const { origin } = chatLayouts[script.layout];
  await serve(browser, `${origin}/**`, chatPage(script));
  return visit(browser, origin + path);
}

/** Types a prompt and sends it, once the previous answer has ended. */
export async function say(chat: Page, prompt: string): Promise<void> {
  await chat.getByRole('textbox').fill(prompt);
  await chat.locator('#control:not(.live) > *').click();
}

export async function resumeChat(chat: Page): Promise<void> {
  await chat.evaluate(() => dispatchEvent(new Event('resume-chat')));
}
