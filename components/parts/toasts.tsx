import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dismiss, type Toast, toasts } from '../state/toasts';
import { Button, IconButton } from './button';

function ToastView({ toast }: { toast: Toast }): JSX.Element {
  const { text, action } = toast;
  const button = useRef<HTMLButtonElement>(null);
  // The control that led here is often gone, such as a forgotten card's, and the keyboard needs somewhere to be.
  // Someone who is typing keeps the focus, or their Enter would press the button.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches('textarea, input:read-write')) button.current?.focus();
  }, []);
  const act = async (): Promise<void> => {
    dismiss(toast);
    await action?.run();
  };
  return (
    <div class="toast row">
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

export function Toasts(): JSX.Element {
  return (
    <section class="toasts" aria-label="Messages" aria-live="polite">
      {toasts.value.map((toast) => (
        <ToastView key={toast} toast={toast} />
      ))}
    </section>
  );
}
