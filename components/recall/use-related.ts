import { useEffect } from 'preact/hooks';
import type { Card } from '../../lib/core/card';
import { watchOutcomes } from '../../lib/protocol/session/tab-outcomes';
import { conversationAt, isBuiltInChatAt } from '../../lib/sites/conversation';
import { pageInView, watchTabs } from '../state/active-tab';
import { edits, watchEdits } from '../state/edits';
import { engine, watchSources } from '../state/engine';
import { useLive } from '../state/live';
import { settings } from '../state/settings';
import type { Related } from './listing';

async function relatedCards(): Promise<Card[]> {
  const page = await pageInView();
  if (!page) return [];
  const conversation = conversationAt(page.url)?.id;
  // The title of a chat that has not begun is only the assistant's name.
  const isBlank = isBuiltInChatAt(page.url) && !conversation && !page.digest;
  return isBlank ? [] : engine.recall.related({ ...page, conversation });
}

/** The memories related to the tab beside the panel, while they are `wanted`. */
export function useRelated(wanted: boolean, complete: boolean): Related {
  const { value, refresh } = useLive(
    wanted && settings.value,
    async (asked) => ({ edits: edits.peek(), cards: asked ? await relatedCards().catch(() => []) : [] }),
    watchTabs,
    watchOutcomes,
    watchSources,
    watchEdits,
  );
  useEffect(() => {
    if (complete) refresh();
  }, [complete, refresh]);
  return value ?? { cards: [], edits: 0 };
}
