import { browser } from 'wxt/browser';
import { siteOf } from '../../core/source';
import type { Draft, Suggestions } from '../../core/suggestions/suggestion';
import { channels } from '../../platform/channels';
import { orNothingIfSlow } from '../../platform/tabs';
import type { PageDraft, TabSuggestions, TextBox } from '../../protocol/drafts';
import { askPage } from '../../protocol/page-requests';
import type { RouteInput } from '../../protocol/routes';
import { choicesFor, suggestionTallyOf } from '../../protocol/session/suggestion-choices';
import { suggestionNotesOf } from '../../protocol/session/suggestion-notes';
import { documentIn, tabOutcomeOf } from '../../protocol/session/tab-outcomes';
import { readSettings } from '../../protocol/settings/settings';
import { isChatAt } from '../../sites/conversation';
import { siteVerdict } from '../../sites/site-rules';
import { showSuggestionCount } from '../badge';
import { engine } from '../engine';
import { DraftSuggester } from './draft-suggester';

type TabSuggester = { box: TextBox; suggester: DraftSuggester };

/** The only place where drafts are kept, and only for as long as the background runs. */
const held = new Map<number, TabSuggester>();
const changes = new BroadcastChannel(channels.suggestions);

export async function takesDrafts(url: string): Promise<boolean> {
  const settings = await readSettings();
  return siteVerdict(url, settings).status === 'captured' && isChatAt(url, settings);
}

async function suggest({ tabId, destination }: TextBox, draft: Draft, asked: boolean): Promise<Suggestions> {
  const [{ contextBudget: budget }, { project }] = await Promise.all([readSettings(), suggestionNotesOf(tabId)]);
  return engine.suggestions.suggest({ draft, destination, budget, project, asked });
}

async function announce(tabId: number): Promise<void> {
  changes.postMessage(tabId);
  await navigator.locks.request('tally', async (): Promise<void> => {
    const { choices } = await suggestionNotesOf(tabId);
    const { box, suggester } = held.get(tabId) ?? {};
    const items = suggester?.suggestions?.items;
    await showSuggestionCount(
      tabId,
      items && box && suggestionTallyOf(items, choicesFor(box.destination, choices), suggester.draft.text),
    );
  });
}

export function suggesterFor(box: TextBox): DraftSuggester {
  const known = held.get(box.tabId);
  if (known?.box.documentId === box.documentId && known.box.ofChat === box.ofChat) return known.suggester;
  const suggester = new DraftSuggester(
    (draft, asked) => suggest(box, draft, asked),
    () => void announce(box.tabId),
  );
  held.set(box.tabId, { box, suggester });
  return suggester;
}

export function dropSuggestions(tabId: number): void {
  held.delete(tabId);
  void announce(tabId);
}

export async function withChatDigest(page: { tabId: number; url: string }, draft: PageDraft): Promise<Draft> {
  return { ...draft, chat: (await tabOutcomeOf(page)).digest };
}

export async function readDraft({ tabId, documentId, ofChat }: TextBox): Promise<Draft | undefined> {
  const draft = await orNothingIfSlow(askPage({ tabId, documentId }, 'readDraft', ofChat));
  return draft && withChatDigest({ tabId, url: (await browser.tabs.get(tabId)).url ?? '' }, draft);
}

/** Reads the box's draft again. Needed after an insertion, because only chats report their drafts by themselves. */
export async function rereadDraft(box: Pick<TextBox, 'tabId' | 'documentId'>): Promise<void> {
  const known = held.get(box.tabId);
  const draft = known?.box.documentId === box.documentId && (await readDraft(known.box));
  if (draft) known.suggester.update(draft);
}

/** The box in which the user last asked for suggestions at this address, or else the chat's box. */
async function boxIn(tabId: number): Promise<TextBox | undefined> {
  const [{ url = '' }, { asked }] = await Promise.all([browser.tabs.get(tabId), suggestionNotesOf(tabId)]);
  if (asked?.address === url && !asked.box.ofChat) return asked.box;
  const documentId = (await takesDrafts(url)) && (await documentIn(tabId));
  return documentId ? { tabId, documentId, destination: siteOf(url), ofChat: true } : undefined;
}

/**
 * The tab's current draft and suggestions, without waiting for the engine. `channels.suggestions` announces each
 * change.
 */
export async function tabSuggestions({
  tabId,
  afresh,
}: RouteInput<'tabSuggestions'>): Promise<TabSuggestions | undefined> {
  const box = await boxIn(tabId);
  if (!box) {
    if (held.has(tabId)) dropSuggestions(tabId);
    return undefined;
  }
  const isKnown = (): boolean => held.get(tabId)?.box.documentId === box.documentId;
  if (!isKnown()) {
    const draft = await readDraft(box);
    if (!draft) return undefined;
    if (!box.ofChat) void suggesterFor(box).ask(draft);
    else if (!isKnown()) suggesterFor(box).update(draft);
  } else if (afresh) held.get(tabId)?.suggester.refresh();
  const known = held.get(tabId);
  if (!known) return undefined;
  const { draft, suggestions, isPending, failure } = known.suggester;
  return { box: known.box, draft, suggestions, isPending, failure };
}

/** Call when the settings have changed. */
export async function refreshAllSuggestions(): Promise<void> {
  for (const [tabId, { suggester }] of held) {
    if (await boxIn(tabId).catch(() => undefined)) suggester.refresh();
    else dropSuggestions(tabId);
  }
}
