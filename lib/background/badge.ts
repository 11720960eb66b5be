import { browser } from 'wxt/browser';
import { pendingFormValues } from '../protocol/session/pending-form-values';
import type { SuggestionTally } from '../protocol/session/suggestion-choices';
import {
  changeSuggestionNotes,
  suggestionNotesOf,
  tabsWithSuggestionNotes,
} from '../protocol/session/suggestion-notes';
import { readSettings, type Settings } from '../protocol/settings/settings';

type Badge = { text: string; color: string; title: string };

const feedbackMs = 6_000;
const colours = { plain: '#5f6368', good: '#1a7f4b', accent: '#0b6e66', withheld: '#8a3d0b', bad: '#b3261e' } as const;
const resting: Badge = { text: '', color: colours.plain, title: 'Open Throughline' };
const pause: Badge = { text: 'off', color: colours.plain, title: 'Throughline is paused' };
const formNews: Badge = { text: '+', color: colours.accent, title: 'Open Throughline to remember what you entered' };
const toolAsks: Badge = {
  text: '?',
  color: colours.withheld,
  title: 'Open Throughline: a tool asks to use your memory',
};
const halts: Record<NonNullable<Settings['halted']>, Badge> = {
  locked: { text: 'lock', color: colours.plain, title: 'Throughline is locked' },
  full: { text: 'full', color: colours.bad, title: 'The disk is full, so Throughline is paused' },
};

let isToolWaiting = false;
let flash: Badge | undefined;
let clearing: ReturnType<typeof setTimeout> | undefined;

function badgeFor({ insertable, withheld, isUnasked }: SuggestionTally): Badge {
  const count = (number: number): string => `${number} suggestion${number === 1 ? '' : 's'}`;
  if (isUnasked) {
    const title = `${count(withheld)}. Open Throughline to choose what this site may receive.`;
    return { text: `${withheld}?`, color: colours.withheld, title };
  }
  if (withheld)
    return { text: `${insertable}!`, color: colours.withheld, title: `${count(insertable)}, ${withheld} withheld` };
  return insertable ? { text: String(insertable), color: colours.accent, title: count(insertable) } : resting;
}

async function draw({ text, color, title }: Badge, tabId?: number): Promise<void> {
  await Promise.all([
    browser.action.setBadgeBackgroundColor({ color, tabId }),
    browser.action.setBadgeText({ text, tabId }),
    browser.action.setTitle({ title, tabId }),
  ]);
}

/**
 * Redraws the global badge and those of these tabs. A tab that once had its own badge never shows the global one again.
 */
async function redraw(tabIds: number[]): Promise<void> {
  await navigator.locks.request('badge', async (): Promise<void> => {
    const { halted, paused } = await readSettings();
    const common = flash ?? (halted && halts[halted]) ?? (paused ? pause : undefined);
    const idle = isToolWaiting ? toolAsks : (await pendingFormValues()).length > 0 ? formNews : resting;
    await draw(common ?? idle);
    // A tab may have been closed meanwhile.
    await Promise.allSettled(
      tabIds.map(async (tabId): Promise<void> => {
        const { tally } = await suggestionNotesOf(tabId);
        await draw(common ?? (tally ? badgeFor(tally) : idle), tabId);
      }),
    );
  });
}

/** Redraws the badge from the settings, and removes what `showResult` put on it. */
export async function refreshBadge(): Promise<void> {
  flash = undefined;
  await redraw(await tabsWithSuggestionNotes());
}

/** A listener for session storage, because the panel also changes `formNews`. */
export async function onFormValuesChanged(changes: object): Promise<void> {
  if ('formNews' in changes) await redraw(await tabsWithSuggestionNotes());
}

export async function showToolWaiting(isWaiting: boolean): Promise<void> {
  if (isToolWaiting === isWaiting) return;
  isToolWaiting = isWaiting;
  await redraw(await tabsWithSuggestionNotes());
}

export async function showSuggestionCount(tabId: number, tally: SuggestionTally | undefined): Promise<void> {
  if (JSON.stringify((await suggestionNotesOf(tabId)).tally) === JSON.stringify(tally)) return;
  await changeSuggestionNotes(tabId, () => ({ tally }));
  await redraw([tabId]);
}

/** For a few seconds the badge shows whether something worked, and the button's tooltip says what or why not. */
export async function showResult(hasWorked: boolean, title: string): Promise<void> {
  flash = { text: hasWorked ? '✓' : '!', color: hasWorked ? colours.good : colours.bad, title };
  clearTimeout(clearing);
  clearing = setTimeout(refreshBadge, feedbackMs);
  await redraw(await tabsWithSuggestionNotes());
}
