import type { JSX } from 'preact';
import { browser } from 'wxt/browser';
import { useLive } from '../state/live';

async function readShortcut(command: string): Promise<string | undefined> {
  return (await browser.commands.getAll()).find(({ name }) => name === command)?.shortcut;
}

/** The user changes something in the browser itself, and then comes back. */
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
