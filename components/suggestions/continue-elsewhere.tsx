import type { JSX } from 'preact';
import { browser } from 'wxt/browser';
import type { Item } from '../../lib/core/item';
import { siteOf } from '../../lib/core/source';
import { send } from '../../lib/protocol/send';
import { assistantNameAt, isChatAt } from '../../lib/sites/conversation';
import { Button } from '../parts/button';
import { Loading } from '../parts/messages';
import { engine, watchSources } from '../state/engine';
import { copyItems, insertInTab } from '../state/inserting';
import { useLive } from '../state/live';
import { settings } from '../state/settings';

type OtherChat = { tabId: number; windowId: number; name: string; title: string };

async function otherChats(tabId: number): Promise<OtherChat[]> {
  const tabs = await browser.tabs.query({ url: ['http://*/*', 'https://*/*'], discarded: false });
  return tabs.flatMap(({ id, windowId, url, title = '' }) =>
    id !== undefined && id !== tabId && url && isChatAt(url, settings.value)
      ? [{ tabId: id, windowId, title, name: assistantNameAt(url) ?? siteOf(url) }]
      : [],
  );
}

async function briefFor(tabId: number): Promise<{ items: Item[]; others: OtherChat[] }> {
  const { digest: chat } = await send('tabStatus', { tabId });
  if (!chat) throw new Error('Nothing of this chat is remembered yet, so there is nothing to carry over.');
  await engine.sources.drainInbox();
  const items = await engine.suggestions.handover({ chat, budget: settings.value.contextBudget });
  return { items, others: await otherChats(tabId) };
}

async function continueIn({ tabId, windowId }: OtherChat, items: Item[]): Promise<void> {
  await Promise.all([
    browser.tabs.update(tabId, { active: true }),
    browser.windows.update(windowId, { focused: true }),
  ]);
  await insertInTab({ tabId, ofChat: true }, { items, place: 'end' });
}

/** A brief of the tab's chat, to carry to another assistant. */
export function ContinueElsewhere({ tabId }: { tabId: number }): JSX.Element {
  const { value, failure } = useLive(tabId, briefFor, watchSources);
  if (!value) return failure ? <p class="notice">{failure}</p> : <Loading />;
  const { items, others } = value;
  return (
    <section class="card brief" aria-label="Brief of this chat">
      {items.map(({ key, label, text }) => (
        <p key={key} dir="auto">
          <b>{label}:</b> {text}
        </p>
      ))}
      {others.map((other) => (
        <Button key={other.tabId} look="tinted" onPress={() => continueIn(other, items)}>
          <span class="one-line">
            Insert in {other.name}
            {other.title && other.title !== other.name && `: ${other.title}`}
          </span>
        </Button>
      ))}
      <Button look="outlined" onPress={() => copyItems(items)}>
        Copy
      </Button>
      {others.length === 0 && <small class="muted">Open another assistant in a tab to insert it there.</small>}
    </section>
  );
}
