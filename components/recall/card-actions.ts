import { quotationOf } from '../../lib/editors/quotation';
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

async function insert(text: string, sourceIds: string[]): Promise<void> {
  const result = await insertInActiveTab(text);
  if (!result.inserted) return tell(result.reason, { label: 'Copy', run: () => copy(text) });
  tell('Inserted.');
  await engine.noteUse(sourceIds);
}

export function insertPassage(card: Card, match: Match): Promise<void> {
  return insert(quotationOf(card, match), [card.sourceId]);
}

export async function insertBest(query: Query): Promise<void> {
  const { text, sourceIds } = await engine.pack(query);
  await insert(text, sourceIds);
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
