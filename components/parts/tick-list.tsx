import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button';
import './tick-list.css';

export type Tickable<Value> = { label: string; text: string; warning?: string; value: Value; isDoubtful?: boolean };

type TickListProps<Value> = {
  title: string;
  options: Tickable<Value>[];
  onKeep(values: Value[]): Promise<void>;
  onDecline(): unknown;
  children: ComponentChildren;
};

/** A list from which the user ticks what to remember. Doubtful options start unticked. */
export function TickList<Value>({ title, options, onKeep, onDecline, children }: TickListProps<Value>): JSX.Element {
  const flipped = useSignal<number[]>([]);
  const isKeeping = useSignal(false);
  const isTicked = (at: number): boolean => flipped.value.includes(at) === Boolean(options[at]?.isDoubtful);
  const flip = (at: number): void => {
    flipped.value = flipped.value.includes(at) ? flipped.value.filter((each) => each !== at) : [...flipped.value, at];
  };
  async function keep(): Promise<void> {
    const values = options.filter((_, at) => isTicked(at)).map(({ value }) => value);
    if (values.length === 0) throw new Error('Nothing is ticked.');
    if (isKeeping.value) return;
    isKeeping.value = true;
    await onKeep(values).finally(() => {
      isKeeping.value = false;
    });
  }
  return (
    <section class="question tick-list" aria-label={title}>
      <h2>{title}</h2>
      {options.map(({ label, text, warning }, at) => (
        <label key={`${label} ${text}`}>
          <input type="checkbox" checked={isTicked(at)} onChange={() => flip(at)} />
          <span dir="auto">
            <small>{label}</small> {text}
            {warning && <small class="replaced"> {warning}</small>}
          </span>
        </label>
      ))}
      <p class="muted">{children}</p>
      <div class="row">
        <Button look="primary" onPress={keep}>
          Remember
        </Button>
        <Button onPress={onDecline}>No thanks</Button>
      </div>
    </section>
  );
}
