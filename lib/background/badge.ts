import { browser } from 'wxt/browser';
import { readSettings } from '../privacy/settings';

const feedbackMs = 6_000;
const colours = { paused: '#5f6368', saved: '#1a7f4b', failed: '#b3261e' } as const;

export async function showPause(): Promise<void> {
  const { paused } = await readSettings();
  await browser.action.setBadgeBackgroundColor({ color: colours.paused });
  await browser.action.setBadgeText({ text: paused ? 'off' : '' });
  await browser.action.setTitle({ title: paused ? 'Throughline is paused' : 'Open Throughline' });
}

let clearing: ReturnType<typeof setTimeout> | undefined;

/** For a few seconds the badge shows whether a save worked, and the button's tooltip says why not. */
export async function showSaveResult(problem: string | undefined): Promise<void> {
  clearTimeout(clearing);
  clearing = setTimeout(showPause, feedbackMs);
  await browser.action.setBadgeBackgroundColor({ color: problem ? colours.failed : colours.saved });
  await browser.action.setBadgeText({ text: problem ? '!' : '✓' });
  await browser.action.setTitle({ title: problem ? `Not saved. ${problem}` : 'Saved to Throughline' });
}
