import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { browser } from 'wxt/browser';
import { takeFillViewRequest } from '../../lib/protocol/session/fill-view-request';
import { type PendingFormValues, pendingFormValues } from '../../lib/protocol/session/pending-form-values';
import { readForm, type TabForm } from '../../lib/protocol/session/read-form';
import { isChatAt } from '../../lib/sites/conversation';
import { siteVerdict } from '../../lib/sites/site-rules';
import { activeTabId, watchTabs } from './active-tab';
import { followLatest } from './follow-latest';
import { settings } from './settings';
import { view } from './view';

/** How often the page is polled. No observer sees every field come and go, through styles, shadow roots and frames. */
const restMs = { inFill: 600, elsewhere: 3_000 };
/** On a large page, wait this many times as long as the last reading took. */
const restFactor = 8;

const current = signal<{ form?: TabForm } | undefined>();
const held = signal<PendingFormValues[]>([]);

/** The form in the tab beside the panel. Undefined until the tab has been read once. */
export const tabForm: ReadonlySignal<{ form?: TabForm } | undefined> = current;
export const sentForms: ReadonlySignal<PendingFormValues[]> = held;
export const hasForm: ReadonlySignal<boolean> = computed(() => {
  const form = current.value?.form;
  return Boolean(form && (form.isForm || form.outOfReach.length > 0 || form.closedParts > 0));
});

let timer: ReturnType<typeof setTimeout> | undefined;

/**
 * Reads the tab's form. Chats, and pages that a pause or the site rules exclude, are read only while the Fill view is
 * open.
 */
async function look(): Promise<TabForm | undefined> {
  const tabId = await activeTabId();
  const { url = '' } = await browser.tabs.get(tabId);
  const isOpen =
    /^(?:captured|sign-in)$/.test(siteVerdict(url, settings.value).status) && !isChatAt(url, settings.value);
  return isOpen || view.value === 'Fill' ? readForm(tabId) : undefined;
}

const follower = followLatest(
  async (): Promise<TabForm | undefined> => {
    const began = performance.now();
    clearTimeout(timer);
    return look().finally(() => {
      const rest = view.value === 'Fill' ? restMs.inFill : restMs.elsewhere;
      timer = setTimeout(follower.refresh, Math.max(rest, Math.min((performance.now() - began) * restFactor, 10_000)));
    });
  },
  ({ value: form }): void => {
    if (JSON.stringify({ form }) !== JSON.stringify(current.value)) current.value = { form };
  },
);

export const rereadForm: () => void = follower.refresh;

const notes = followLatest(
  async () => {
    if (await takeFillViewRequest()) view.value = 'Fill';
    return pendingFormValues();
  },
  ({ value = [] }): void => {
    if (JSON.stringify(value) !== JSON.stringify(held.value)) held.value = value;
  },
);

/** Keeps all of the above up to date until the returned function is called. */
export function followForms(): () => void {
  const { onChanged } = browser.storage.session;
  onChanged.addListener(notes.refresh);
  const stops = [
    watchTabs(rereadForm),
    view.subscribe(rereadForm),
    follower.stop,
    notes.stop,
    () => onChanged.removeListener(notes.refresh),
  ];
  follower.ask(undefined);
  notes.ask(undefined);
  return () => {
    for (const stop of stops) stop();
  };
}
