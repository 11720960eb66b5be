import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { timeLeft } from '../wording/time-left';

type ProgressProps = { label: string; done: number; children?: ComponentChildren };

/** `done` is a share. The time left comes from the pace since this appeared, or since the work last grew. */
export function Progress({ label, done, children }: ProgressProps): JSX.Element {
  const start = useRef({ done, at: Date.now() });
  if (done < start.current.done) start.current = { done, at: Date.now() };
  return (
    <div class="progress">
      <p>{label}</p>
      <div class="row">
        <progress class="grow" aria-label={label} value={done} />
        <span class="muted">{timeLeft(done - start.current.done, Date.now() - start.current.at, 1 - done)}</span>
        {children}
      </div>
    </div>
  );
}
