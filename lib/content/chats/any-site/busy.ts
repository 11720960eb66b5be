import type { ShownText } from './page-text';

const stop =
  /\b(?:stop|abort|cancel|interrupt|stopp|abbrechen|arrêter|detener|parar|interrompi)|停止|中止|중지|останов|[■⏹◼]/i;

function isStop(button: Element): boolean {
  const names = ['aria-label', 'title', 'data-testid'].map((name) => button.getAttribute(name));
  return (
    stop.test([...names, button.textContent].join(' ')) && button.checkVisibility() && !button.matches(':disabled')
  );
}

/**
 * Counts of the signs that a page is writing an answer. `sure`: Stop buttons, busy attributes and a locked box. Endless
 * `animations` may be mere decoration.
 */
export type BusySigns = { sure: number; animations: number };

/** Some signs may always be there, so compare with a count from before. */
export function busySigns({ roots }: ShownText, composer: HTMLElement): BusySigns {
  const all = (selector: string): Element[] => roots.flatMap((root) => [...root.querySelectorAll(selector)]);
  const endless = roots
    .flatMap((root) => root.getAnimations())
    .filter(({ effect, playState }) => playState === 'running' && effect?.getTiming().iterations === Infinity);
  const marked = all('[aria-busy="true"], [data-streaming="true"], [data-is-streaming="true"], [role="progressbar"]');
  const isLocked = composer.isConnected && composer.matches(':disabled, [readonly], [contenteditable="false"]');
  const stops = all('button, [role="button"]').filter(isStop);
  const sure = stops.length + marked.filter((element) => element.checkVisibility()).length + Number(isLocked);
  return { sure, animations: endless.length };
}
