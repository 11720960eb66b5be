import type { Page } from '@playwright/test';
import type { SavedChat } from '../fixtures/chat';
import type { App } from '.';
import { call, sources, tabIdOf } from './tabs';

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
