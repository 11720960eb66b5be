import type { Card, Match } from '../../lib/core/card';
import { type Item, quoteItem } from '../../lib/core/item';
import type { Query } from '../../lib/protocol/engine/types';
import { send } from '../../lib/protocol/send';
import { activeTabId } from './active-tab';
import { edit } from './edits';
import { engine } from './engine';
import { insertInTab } from './inserting';

async function insert(items: Item[], clicked?: [string]): Promise<void> {
  await insertInTab({ tabId: await activeTabId() }, { items, clicked, place: 'caret' });
}

export function insertPassage(card: Card, match: Match): Promise<void> {
  const item = quoteItem(card, match);
  return insert([item], [item.key]);
}

export async function insertBest(query: Query): Promise<void> {
  await insert(await engine.recall.pack(query));
}

/** An earlier version of a page is no longer at its address, so its saved copy opens. */
export async function openPassage(
  { sourceId, url, isVersion, isPrivate, kind }: Pick<Card, 'sourceId'> & Partial<Card>,
  match: Match,
): Promise<void> {
  const isPersonal = isPrivate || kind === 'chat';
  await send('openSource', { sourceId, url: isVersion ? undefined : url, quote: match.text, isPersonal });
  await engine.sources.noteUse([sourceId]);
}

export function openSavedCopy({ sourceId }: Card, match: Match): Promise<void> {
  return openPassage({ sourceId }, match);
}

export function togglePin({ sourceId, pinned, matches }: Card): Promise<void> {
  return edit(pinned ? engine.sources.unpin(sourceId) : engine.sources.pin(sourceId, matches[0].text));
}
