import type { JSX } from 'preact';
import { browser } from 'wxt/browser';
import { useLive } from '../state/live';

async function readShortcut(): Promise<string | undefined> {
  return (await browser.commands.getAll()).find(({ name }) => name === '_execute_action')?.shortcut;
}

/** The user changes something in the browser itself, and then comes back. */
export function watchReturn(listener: () => void): () => void {
  addEventListener('focus', listener);
  return () => removeEventListener('focus', listener);
}

export function HowToOpenPanel(): JSX.Element {
  const { value: shortcut } = useLive(undefined, readShortcut, watchReturn);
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
