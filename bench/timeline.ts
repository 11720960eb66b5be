import { engineOf } from '../cli/browser/control';
import { openPanel } from '../cli/browser/panel';
import type { Capture } from '../lib/core/capture';
import { withProfile } from './browser/extension';
import { type Figures, percentile, range, timed, timeEach } from './measure/timing';

const sources = 100_000;
const perBatch = 2_000;

const linkOf = (number: number): Capture => ({
  kind: 'link',
  url: `https://site${number % 500}.example/${number}`,
  title: `Link ${number}`,
  at: Date.UTC(2026, 0) - number * 900_000,
});

/** The time between frames while the list scrolls a row a frame. */
const scrolling = `new Promise((resolve) => {
  const times = [];
  const frame = (at) => {
    document.querySelector('main').scrollTop += 46;
    if (times.push(at) <= 600) requestAnimationFrame(frame);
    else resolve(times.slice(1).map((time, index) => time - times[index]));
  };
  requestAnimationFrame(frame);
})`;

/** From a drag of the scrollbar until the middle of the view shows a row. */
const jumping = (share: number): string => `new Promise((resolve) => {
  const main = document.querySelector('main');
  main.scrollTop = main.scrollHeight * ${share};
  const look = () => document.elementFromPoint(100, innerHeight / 2)?.closest('.timeline li') ? resolve() : requestAnimationFrame(look);
  requestAnimationFrame(look);
})`;

/** The real side panel over 100,000 synthetic links, while they are still being embedded. */
export function benchTimeline(): Promise<Figures> {
  return withProfile((inBrowser) =>
    inBrowser('synthetic', async (browser) => {
      for (const batch of range(sources / perBatch))
        await engineOf(browser).sources.remember(range(perBatch).map((at) => linkOf(batch * perBatch + at)));
      const panel = await openPanel(browser);
      const openMs = await timed(async () => {
        await panel.getByRole('button', { name: 'Timeline' }).click();
        await panel.getByRole('listitem', { name: 'Link 0', exact: true }).waitFor();
      });
      const frames = await panel.evaluate<number[]>(scrolling);
      const jumps = await timeEach(range(20), (at) => panel.evaluate(jumping(((at * 7) % 20) / 20 + 0.02)));
      return { sources, openMs, frameP95Ms: percentile(frames, 95), jumpP95Ms: percentile(jumps, 95) };
    }),
  );
}
