import type { JSX } from 'preact';
import { browser } from 'wxt/browser';
import { useLive } from '../state/live';

async function readShortcut(command: string): Promise<string | undefined> {
  return (await browser.commands.getAll()).find(({ name }) => name === command)?.shortcut;
}

/** Calls `listener` when the page gets the focus back, as after a visit to the browser's settings. */
export function watchReturn(listener: () => void): () => void {
  addEventListener('focus', listener);
  return () => removeEventListener('focus', listener);
}

export function useShortcut(command: string): string | undefined {
  return useLive(command, readShortcut, watchReturn).value;
}

export function HowToOpenPanel(): JSX.Element {
  const shortcut = useShortcut('_execute_action');
  return (
    <>
      Press the Throughline button in the toolbar
      {shortcut && (
        <>
          , or <kbd>{shortcut}</kbd>
        </>
      )}
      .
    </>
  );
}
