import { blockOf } from '../../lib/memory/context/block';
import { type Item, quoteItem } from '../../lib/memory/context/item';
import type { Card, Match } from '../../lib/memory/recall/card';
import type { Query } from '../../lib/memory/recall/query';
import type { InsertResult } from '../../lib/protocol/routes';
import { send } from '../../lib/protocol/send';
import { activeTabId } from '../state/active-tab';
import { edit } from '../state/edits';
import { engine } from '../state/engine';
import { tell } from '../state/toasts';
import { reasonOf } from '../wording/phrases';

async function insertInActiveTab(text: string): Promise<InsertResult> {
  try {
    return await send('insertText', { tabId: await activeTabId(), text });
  } catch (error) {
    return { inserted: false, reason: reasonOf(error) };
  }
}

async function copy(text: string): Promise<void> {
  await navigator.clipboard.writeText(text);
  tell('Copied. Paste it where you need it.');
}

async function insert(items: Item[]): Promise<void> {
  const text = blockOf(items);
  const result = await insertInActiveTab(text);
  if (!result.inserted) return tell(result.reason, { label: 'Copy', run: () => copy(text) });
  tell('Inserted.');
  await engine.noteUse(items.flatMap(({ sourceIds }) => sourceIds));
}

export function insertPassage(card: Card, match: Match): Promise<void> {
  return insert([quoteItem(card, match)]);
}

export async function insertBest(query: Query): Promise<void> {
  await insert(await engine.pack(query));
}

export async function openPassage({ sourceId, url }: Pick<Card, 'sourceId' | 'url'>, match: Match): Promise<void> {
  await send('openSource', { sourceId, url, quote: match.text });
  await engine.noteUse([sourceId]);
}

export function openSavedCopy({ sourceId }: Card, match: Match): Promise<void> {
  return openPassage({ sourceId }, match);
}

export function togglePin({ sourceId, pinned, matches }: Card): Promise<void> {
  return edit(pinned ? engine.unpin(sourceId) : engine.pin(sourceId, matches[0].text));
}
