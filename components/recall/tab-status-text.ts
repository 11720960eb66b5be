import { isUnreadable, type Unreadable, unreadable } from '../../lib/core/unreadable';
import type { KeptPage } from '../../lib/protocol/engine/types';
import { send } from '../../lib/protocol/send';
import type { TabOutcome } from '../../lib/protocol/tab-outcome';
import { chatSiteOf, isChatAt } from '../../lib/sites/conversation';
import type { SensitiveCategory } from '../../lib/sites/default-sites';
import type { RecordKind } from '../../lib/sites/private-pages/record-kinds';
import { type ActiveTab, activeTabId } from '../state/active-tab';
import { forgetSource } from '../state/forgetting';
import { settings } from '../state/settings';
import { allow, exclude, removeRule, treatAsChat, treatAsPages } from '../state/sites';

type Action = { label: string; run(): Promise<void> };

/**
 * What the foot of the panel says about a tab. `text` is a few words, beside `action`. `detail` is a sentence on a
 * second line, beside `detailAction`.
 */
export type TabStatusText = { text: string; detail?: string; isKept?: boolean; action?: Action; detailAction?: Action };

const categories: Record<SensitiveCategory, string> = {
  banking: 'Banking is never remembered',
  health: 'Health sites are never remembered',
  mail: 'Mail is never remembered',
  passwords: 'Passwords are never remembered',
};

const records: Record<RecordKind, string> = {
  health: 'a patient record',
  money: 'a statement or a balance',
  mail: 'mail',
  credentials: 'codes or keys',
};

const outcomes: Record<Exclude<TabOutcome, Unreadable>, TabStatusText> = {
  waiting: { text: 'Not read yet' },
  remembered: { text: 'Remembered', isKept: true },
  'held-back': { text: 'Needs your yes', detailAction: { label: 'Remember privately', run: saveTab } },
  'too-little-text': { text: 'Skipped', detail: 'This page has too little text to remember.' },
  'error-page': { text: 'Skipped', detail: 'The site answered with an error page.' },
  'site-changed': {
    text: 'This site has changed',
    detail: 'Earlier messages cannot be read. What you send now is remembered, with its answer.',
  },
  'too-long': {
    text: 'Partly remembered',
    detail: 'This is too long to keep whole, so its end was left out.',
    isKept: true,
  },
  'not-saved': {
    text: 'Not remembered',
    detail: 'The latest text here could not be saved. Reload the tab to try again.',
  },
  scrolling: { text: 'Capturing…', detail: 'Keep this tab in view. Scroll or click in it to stop.', isKept: true },
};

async function captureWholeChat(): Promise<void> {
  await send('captureWholeChat', { tabId: await activeTabId() });
}

async function saveTab(): Promise<void> {
  await send('saveTab', { tabId: await activeTabId() });
}

function privatePageText({ id, title }: KeptPage): TabStatusText {
  return {
    text: 'Remembered privately',
    detail: 'You can find it. It leaves only by your click on it.',
    isKept: true,
    detailAction: { label: 'Forget this page', run: () => forgetSource(id, title) },
  };
}

function unreadableText(reason: Unreadable): TabStatusText {
  const download = { label: 'Download and remember', run: saveTab };
  return {
    text: 'Cannot be read',
    detail: unreadable[reason],
    detailAction: reason === 'pdf-not-kept' ? download : undefined,
  };
}

function outcomeTextOf({ outcome, holding, url, record, kept }: ActiveTab): TabStatusText {
  if (isUnreadable(outcome)) return unreadableText(outcome);
  if (record && (outcome === 'held-back' || holding === 'nothing'))
    return { ...outcomes['held-back'], detail: `This looks like ${records[record]}, so it is not remembered.` };
  if (outcome === 'remembered' && kept?.isPrivate) return privatePageText(kept);
  if (outcome === 'waiting' && isChatAt(url, settings.value)) return { text: 'No messages yet' };
  if (outcome !== 'remembered' || holding === 'all' || !holding) return outcomes[outcome];
  if (holding === 'nothing') return { text: 'Forgotten' };
  const detailAction = { label: 'Capture whole chat', run: captureWholeChat };
  return { text: 'Partly remembered', detail: 'Some messages may be missing.', isKept: true, detailAction };
}

function chatSwitchOf({ url, hasTextBox }: ActiveTab): Action | undefined {
  const { origin } = new URL(url);
  if (chatSiteOf(url)) return undefined;
  if (isChatAt(url, settings.value)) return { label: 'Stop treating as a chat', run: () => treatAsPages(origin) };
  return hasTextBox ? { label: 'Treat this site as a chat', run: () => treatAsChat(origin) } : undefined;
}

export function tabStatusTextOf(verdict: ActiveTab): TabStatusText {
  if (verdict.status === 'not-a-web-page') return { text: 'Nothing to remember on this tab' };
  const { site } = verdict;
  const allowing = { label: 'Allow this site', run: () => allow(site) };
  switch (verdict.status) {
    case 'captured':
      return {
        detailAction: chatSwitchOf(verdict),
        ...outcomeTextOf(verdict),
        action: { label: 'Exclude this site', run: () => exclude(site) },
      };
    case 'excluded':
      // Removing a rule that covers a whole domain would also let its other sites in.
      return {
        text: 'Excluded',
        action: verdict.rule === site ? { ...allowing, run: () => removeRule(site) } : allowing,
      };
    case 'needs-yes':
      return { text: 'Needs your yes', action: allowing };
    case 'not-on-allow-list':
      return { text: 'Not on your list', action: allowing };
    case 'sensitive':
      return { text: categories[verdict.category] };
    case 'sign-in':
      return { text: 'Sign-in pages are never remembered' };
    case 'temporary-chat':
      return { text: 'Temporary chats are never remembered' };
    case 'paused':
    case 'not-agreed':
      return { text: 'Not remembering' };
  }
}
