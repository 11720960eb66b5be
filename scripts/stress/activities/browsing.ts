import type { Page } from 'playwright-core';
import { chatLayouts } from '../../../cli/demo/chat/chat-layouts';
import { type Item, isKeptSource, type KeptSource, type KeptTurn } from '../model';
import { textOf, titleOf, turnOf } from '../samples';
import type { Activity, Trial } from '../trial';
import { together, until } from './steps';

const site = chatLayouts.chatgpt;
const longestChat = 16;

/**
 * A content script's acknowledgement cannot be seen from outside. But it tries again while its page lives, so the text is
 * owed either way: the check that follows counts it as lost if the wait was in vain.
 */
function untilStored({ engine }: Trial, { mark }: Item, turns: number): Promise<void> {
  return until(async () => {
    const [rowId] = (await engine.data.allAbout(mark, 0)).sourceIds;
    const source = rowId ? await engine.sources.read(rowId) : undefined;
    return source !== undefined && source.turns.length >= turns;
  });
}

async function show(tab: Page, url: string, title: string, body: string): Promise<void> {
  const html = `<!doctype html><html lang="en"><title>${title}</title>${body}`;
  await tab.route(url, (route) => route.fulfill({ contentType: 'text/html', body: html }), { times: 1 });
  await tab.goto(url);
}

function readNewPage(trial: Trial, tab: Page): Promise<void> {
  const [item, at] = [trial.model.newItem<KeptSource>(), { after: Date.now() }];
  const [url, title, text] = [`https://stress.example/${item.mark}`, titleOf(item), textOf(item, 4)];
  const page: KeptSource = { kind: 'page', url, title, turns: [{ author: 'other', text, at }], visits: [at], pins: [] };
  return trial.model.change([[item, page]], async () => {
    await show(tab, url, title, `<article><p>${text}</p></article>`);
    // Selecting a word counts as reading.
    await tab.mouse.dblclick(50, 24);
    await untilStored(trial, item, 1);
  });
}

/** Whole exchanges only. */
function threadOf(turns: KeptTurn[], firstExchange: number): string {
  let html = '';
  for (let index = firstExchange; index * 2 + 1 < turns.length; index++) {
    const [prompt = '', answer = ''] = turns.slice(index * 2).map(({ text }) => text);
    html += site.exchange({ id: `prompt-${index}`, answerId: `answer-${index}`, index, prompt, answer, live: false });
  }
  return html;
}

/** Opens a chat of an earlier round, or else a new one. Returns the step that adds an exchange to its page. */
async function openChat(trial: Trial): Promise<() => Promise<void>> {
  const { model } = trial;
  const isOpenEnded = (item: Item): item is Item<KeptSource> =>
    isKeptSource(item) &&
    item.promised.url?.startsWith(site.origin) === true &&
    item.promised.turns.length < longestChat;
  const [item = model.newItem<KeptSource>()] = model.pick(1, isOpenEnded);
  const [url, title] = [item.promised?.url ?? site.origin + site.path(crypto.randomUUID()), titleOf(item)];
  const empty: KeptSource = { kind: 'chat', url, title, turns: [], visits: [{ after: Date.now() }], pins: [] };
  const tab = await trial.openTab();
  await show(tab, url, title, `<main>${threadOf(item.promised?.turns ?? [], 0)}</main>`);
  return () => {
    const before = item.promised ?? empty;
    const { length } = before.turns;
    const at = { after: Date.now() };
    const withPrompt = length % 2 ? before : { ...before, turns: [...before.turns, turnOf(item, length, at)] };
    const answered = { ...before, turns: [...withPrompt.turns, turnOf(item, withPrompt.turns.length, at)] };
    return model.change([[item, answered, withPrompt]], async () => {
      const html = threadOf(answered.turns, Math.floor(length / 2));
      await tab.locator('main').evaluate((main, more) => main.insertAdjacentHTML('beforeend', more), html);
      await untilStored(trial, item, answered.turns.length);
    });
  };
}

/** The content script reads articles in one tab, and follows a growing chat in another. */
export const browsing: Activity = async (trial) => {
  const addExchange = await openChat(trial);
  const tab = await trial.openTab();
  return () => together([addExchange(), readNewPage(trial, tab)]);
};
