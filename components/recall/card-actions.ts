import type { Card, Match } from '../../lib/memory/recall/card';
import type { InsertResult } from '../../lib/protocol/routes';
import { send } from '../../lib/protocol/send';
import { activeTabId } from '../state/active-tab';
import { edit } from '../state/edits';
import { engine } from '../state/engine';
import { tell } from '../state/toasts';
import { reasonOf } from '../wording/phrases';
import { quotationOf } from './quotation';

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

export async function insertPassage(card: Card, match: Match): Promise<void> {
  const text = quotationOf(card, match);
  const result = await insertInActiveTab(text);
  if (result.inserted) tell('Inserted.');
  else tell(result.reason, { label: 'Copy', run: () => copy(text) });
}

export function openPassage({ sourceId, url }: Card, match: Match): Promise<void> {
  return send('openSource', { sourceId, url, quote: match.text });
}

export function openSavedCopy({ sourceId }: Card, match: Match): Promise<void> {
  return send('openSource', { sourceId, quote: match.text });
}

export function togglePin({ sourceId, pinned, matches }: Card): Promise<void> {
  return edit(pinned ? engine.unpin(sourceId) : engine.pin(sourceId, matches[0].text));
}
