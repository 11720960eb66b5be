import { browser } from 'wxt/browser';
import { heldNews } from '../protocol/session/held-news';
import type { SuggestionTally } from '../protocol/session/suggestion-choices';
import { changeNotes, notedTabs, notesOf } from '../protocol/session/suggestion-notes';
import { readSettings, type Settings } from '../protocol/settings/settings';

type Face = { text: string; color: string; title: string };

const feedbackMs = 6_000;
const colours = { plain: '#5f6368', good: '#1a7f4b', accent: '#0b6e66', withheld: '#8a3d0b', bad: '#b3261e' } as const;
const resting: Face = { text: '', color: colours.plain, title: 'Open Throughline' };
const pause: Face = { text: 'off', color: colours.plain, title: 'Throughline is paused' };
const formNews: Face = { text: '+', color: colours.accent, title: 'Open Throughline to remember what you entered' };
const toolAsks: Face = {
  text: '?',
  color: colours.withheld,
  title: 'Open Throughline: a tool asks to use your memory',
};
const halts: Record<NonNullable<Settings['halted']>, Face> = {
  locked: { text: 'lock', color: colours.plain, title: 'Throughline is locked' },
  full: { text: 'full', color: colours.bad, title: 'The disk is full, so Throughline is paused' },
};

let isToolWaiting = false;
let flash: Face | undefined;
let clearing: ReturnType<typeof setTimeout> | undefined;

function faceOf({ insertable, withheld, isUnasked }: SuggestionTally): Face {
  const count = (number: number): string => `${number} suggestion${number === 1 ? '' : 's'}`;
  if (isUnasked) {
    const title = `${count(withheld)}. Open Throughline to choose what this site may receive.`;
    return { text: `${withheld}?`, color: colours.withheld, title };
  }
  if (withheld)
    return { text: `${insertable}!`, color: colours.withheld, title: `${count(insertable)}, ${withheld} withheld` };
  return insertable ? { text: String(insertable), color: colours.accent, title: count(insertable) } : resting;
}

async function draw({ text, color, title }: Face, tabId?: number): Promise<void> {
  await Promise.all([
    browser.action.setBadgeBackgroundColor({ color, tabId }),
    browser.action.setBadgeText({ text, tabId }),
    browser.action.setTitle({ title, tabId }),
  ]);
}

/** A tab that has had a badge of its own never falls back on the common one, so it is drawn along with it. */
async function redraw(tabIds: number[]): Promise<void> {
  await navigator.locks.request('badge', async (): Promise<void> => {
    const { halted, paused } = await readSettings();
    const common = flash ?? (halted && halts[halted]) ?? (paused ? pause : undefined);
    const idle = isToolWaiting ? toolAsks : (await heldNews()).length > 0 ? formNews : resting;
    await draw(common ?? idle);
    // A tab may have been closed meanwhile.
    await Promise.allSettled(
      tabIds.map(async (tabId): Promise<void> => {
        const { tally } = await notesOf(tabId);
        await draw(common ?? (tally ? faceOf(tally) : idle), tabId);
      }),
    );
  });
}

/** Also ends the showing of a result. */
export async function showPause(): Promise<void> {
  flash = undefined;
  await redraw(await notedTabs());
}

/** Listens to session storage, since the panel also takes offers away. */
export async function showHeldNews(changes: object): Promise<void> {
  if ('formNews' in changes) await redraw(await notedTabs());
}

export async function showToolWaiting(isWaiting: boolean): Promise<void> {
  if (isToolWaiting === isWaiting) return;
  isToolWaiting = isWaiting;
  await redraw(await notedTabs());
}

export async function showTally(tabId: number, tally: SuggestionTally | undefined): Promise<void> {
  if (JSON.stringify((await notesOf(tabId)).tally) === JSON.stringify(tally)) return;
  await changeNotes(tabId, () => ({ tally }));
  await redraw([tabId]);
}

/** For a few seconds the badge shows whether something worked, and the button's tooltip says what or why not. */
export async function showResult(hasWorked: boolean, title: string): Promise<void> {
  flash = { text: hasWorked ? '✓' : '!', color: hasWorked ? colours.good : colours.bad, title };
  clearTimeout(clearing);
  clearing = setTimeout(showPause, feedbackMs);
  await redraw(await notedTabs());
}
