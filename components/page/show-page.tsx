import { type ComponentChildren, render } from 'preact';
import { watchErasure } from '../../lib/protocol/settings/erasure';
import { WhenUnlocked } from '../lock/unlock';
import { ignoreRepeatedPresses } from './repeated-presses';
import { keepFieldsOffDisk } from './unsaved-fields';

/** Reloads to drop all that the page holds. The fragment is cleared too, since it may name a source. */
function startAfresh(): void {
  history.replaceState(null, '', location.pathname);
  location.reload();
}

/** Renders one of the extension's pages, with the safeguards that every screen needs. */
export function showPage(content: ComponentChildren): void {
  keepFieldsOffDisk();
  ignoreRepeatedPresses();
  watchErasure(startAfresh);
  render(<WhenUnlocked>{content}</WhenUnlocked>, document.body);
}
