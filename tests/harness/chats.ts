import { expect, type Page } from '@playwright/test';
import { openChat, type SavedChat } from '../../cli/demo/chat/chat';
import type { App } from '.';
import { call, sources, tabIdOf, titles } from './tabs';

export async function transcript(app: App, title: string): Promise<string[] | undefined> {
  const chat = (await sources(app)).find((source) => source.title === title);
  return chat?.turns.map(({ author, text }) => `${author}: ${text}`);
}

export function saved(title: string, ...exchanges: SavedChat['exchanges']): SavedChat {
  return { id: crypto.randomUUID(), title, exchanges };
}

/** A test types sooner after a page has loaded than a person could. The page answers this once it is being followed. */
export async function untilFollowed(app: App, chat: Page): Promise<void> {
  await call(app, 'tabStatus', { tabId: await tabIdOf(app, chat) });
}

/** Once another chat is stored, what happened before in any chat has had its two looks. */
export async function readAnotherChat(app: App): Promise<void> {
  const others = async (): Promise<number> => (await titles(app)).filter((title) => title === 'Other').length;
  const [other, before] = [saved('Other', ['Hello', 'Hi.']), await others()];
  const page = await openChat(app, { layout: 'chatgpt', saved: [other] }, `/c/${other.id}`);
  await expect.poll(others).toBe(before + 1);
  await page.close();
}
