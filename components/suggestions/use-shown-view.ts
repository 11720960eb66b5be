import { useEffect, useRef } from 'preact/hooks';
import { followSuggestions, suggestionsState } from '../state/tab-suggestions';
import { view } from '../state/view';

const leftAloneMs = 30_000;

const holdsTyping = (): boolean =>
  [...document.querySelectorAll<HTMLInputElement>('textarea, input:read-write')].some(({ value }) => value !== '');

/**
 * The view to show. It switches from an unused Recall to Suggestions when a draft gets its first items. Beside a tab
 * without suggestions it shows Recall, and stays there once the user works in it.
 */
export function useShownView(): string {
  const tab = suggestionsState.value?.tab;
  const hasItems = Boolean(tab?.suggestions?.items.length);
  const usedAt = useRef(0);

  useEffect(followSuggestions, []);
  useEffect(() => {
    const listening = new AbortController();
    const onUse = (): void => {
      usedAt.current = Date.now();
      if (view.value === 'Suggestions' && !suggestionsState.value?.tab) view.value = 'Recall';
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

  return view.value === 'Suggestions' && !tab ? 'Recall' : view.value;
}
