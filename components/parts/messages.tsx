import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button';

type NoticeProps = { warning?: boolean; action?: JSX.Element; children: ComponentChildren };

export function Notice({ warning, action, children }: NoticeProps): JSX.Element {
  return (
    <div class={warning ? 'notice warning row' : 'notice row'} role={warning ? 'alert' : undefined}>
      <div class="grow">{children}</div>
      {action}
    </div>
  );
}

type EmptyProps = { title: string; action?: JSX.Element; children: ComponentChildren };

export function Empty({ title, action, children }: EmptyProps): JSX.Element {
  return (
    <div class="empty">
      <h2>{title}</h2>
      <p class="muted">{children}</p>
      {action}
    </div>
  );
}

export function Loading(): JSX.Element {
  return <p class="empty muted waiting">Opening your memory…</p>;
}

export function LoadFailure({ reason, onRetry }: { reason: string; onRetry(): void }): JSX.Element {
  const retry = (
    <Button look="outlined" onPress={onRetry}>
      Try again
    </Button>
  );
  return (
    <Empty title="Your memory did not answer" action={retry}>
      {reason}
    </Empty>
  );
}
