import { useEffect, useRef } from 'preact/hooks';
import { followTabContext, tabContext } from '../state/tab-suggestions';
import { view } from '../state/view';

const leftAloneMs = 30_000;

const holdsTyping = (): boolean =>
  [...document.querySelectorAll<HTMLInputElement>('textarea, input:read-write')].some(({ value }) => value !== '');

/**
 * The view to draw. Suggestions come forward when a draft gets its first, but only from a Recall that is not in use.
 * Beside a tab that has none, Recall stands in, and stays once the user works in it.
 */
export function useShownView(): string {
  const offer = tabContext.value?.offer;
  const hasItems = Boolean(offer?.suggestions?.items.length);
  const usedAt = useRef(0);

  useEffect(followTabContext, []);
  useEffect(() => {
    const listening = new AbortController();
    const onUse = (): void => {
      usedAt.current = Date.now();
      if (view.value === 'Suggestions' && !tabContext.value?.offer) view.value = 'Recall';
    };
    for (const type of ['pointerdown', 'keydown', 'input', 'wheel']) {
      addEventListener(type, onUse, { signal: listening.signal, capture: true, passive: true });
    }
    return () => listening.abort();
  }, []);
  useEffect(() => {
    const isLeftAlone = Date.now() - usedAt.current > leftAloneMs && !holdsTyping();
    if (hasItems && view.value === 'Recall' && isLeftAlone) view.value = 'Suggestions';
  }, [hasItems]);

  return view.value === 'Suggestions' && !offer ? 'Recall' : view.value;
}
