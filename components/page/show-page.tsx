import { type ComponentChildren, render } from 'preact';
import { watchErasure } from '../../lib/protocol/settings/erasure';
import { WhenUnlocked } from '../lock/unlock';
import { ignoreRepeatedPresses } from './repeated-presses';
import { keepFieldsOffDisk } from './unsaved-fields';

/** Reloading drops all that the page held. Its address may name a source, and goes too. */
function startAfresh(): void {
  history.replaceState(null, '', location.pathname);
  location.reload();
}

/** Starts one of the extension's own pages, with what must hold on every screen of it. */
export function showPage(content: ComponentChildren): void {
  keepFieldsOffDisk();
  ignoreRepeatedPresses();
  watchErasure(startAfresh);
  render(<WhenUnlocked>{content}</WhenUnlocked>, document.body);
}
