import { listenInOwnFrames } from '../../platform/page';
import { isOrphaned } from '../../protocol/deliver';
import { send } from '../../protocol/send';
import { pageScope, topScope } from '../scope/page-scope';

const askAgainMs = 10_000;

/** The control that the user changes by this event. A page's `execCommand` raises a trusted `input`, but no `beforeinput`. */
function controlOf(event: Event): Element | undefined {
  const path = event.composedPath() as Element[];
  const [target] = path;
  if (event.type === 'click') return path.find(({ role }) => role === 'combobox');
  if (!target?.matches?.('input, select, textarea')) return undefined;
  if (event.type === 'input')
    return !(event as InputEvent).inputType && navigator.userActivation.isActive ? target : undefined;
  const { key, ctrlKey, metaKey } = event as KeyboardEvent;
  return event.type === 'beforeinput' || (key?.length === 1 && !ctrlKey && !metaKey) ? target : undefined;
}

/**
 * Records which controls the user changes, never their values. The first change asks the background to inject the form
 * script.
 */
export function watchEntries(signal: AbortSignal): void {
  const touched = pageScope.touched ?? new WeakSet();
  let askedAt = Number.NEGATIVE_INFINITY;
  pageScope.touched = touched;
  pageScope.noteEntry = (event, control): void => {
    if (control) touched.add(control);
    if (pageScope.forms) pageScope.forms.onEvent(event, control);
    else if (control && performance.now() - askedAt > askAgainMs && !isOrphaned()) {
      askedAt = performance.now();
      void send('watchForm', {}).catch(() => undefined);
    }
  };
  const onEvent = (event: Event): void => {
    if (event.isTrusted) topScope()?.noteEntry?.(event, controlOf(event));
  };
  const listen = (frame: Window): void => {
    for (const type of ['beforeinput', 'input', 'keydown', 'click', 'submit'])
      frame.addEventListener(type, onEvent, { signal, capture: true, passive: true });
  };
  listen(window);
  listenInOwnFrames(listen, signal);
}
