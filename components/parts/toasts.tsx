import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dismiss, type Toast, toasts } from '../state/toasts';
import { counted } from '../wording/phrases';
import { Button, IconButton } from './button';

const mostUnfolded = 3;

function ToastView({ toast, isFolded }: { toast: Toast; isFolded: boolean }): JSX.Element {
  const { text, action } = toast;
  const button = useRef<HTMLButtonElement>(null);
  // Focus the button, since the control that caused the message is often gone, as a forgotten card's is. Not while the
  // user types, or their Enter would press it.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches('textarea, input:read-write')) button.current?.focus();
  }, []);
  const act = async (): Promise<void> => {
    dismiss(toast);
    await action?.run();
  };
  return (
    <div class="toast row" hidden={isFolded}>
      <p class="grow">{text}</p>
      {action && (
        <Button look="tinted" ref={button} onPress={act}>
          {action.label}
        </Button>
      )}
      <IconButton icon="close" label="Dismiss" onPress={() => dismiss(toast)} />
    </div>
  );
}

/** The latest messages. Earlier ones are folded away, so that many do not cover the screen. */
export function Toasts(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const earlier = toasts.value.length - mostUnfolded;
  if (isOpen && earlier <= 0) setOpen(false);
  return (
    <section class="toasts" aria-label="Messages" aria-live="polite">
      {earlier > 0 && (
        <button type="button" class="button toast earlier" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {counted(earlier, 'earlier message')}
        </button>
      )}
      <div>
        {toasts.value.map((toast, at) => (
          <ToastView key={toast} toast={toast} isFolded={!isOpen && at < earlier} />
        ))}
      </div>
    </section>
  );
}
