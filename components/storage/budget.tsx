import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { budgets, rescueDays } from '../../lib/core/storage-budget';
import type { StorageReport } from '../../lib/protocol/engine/types';
import { Button } from '../parts/button';
import { Progress } from '../parts/progress';
import { engine } from '../state/engine';
import { attempt, showToast } from '../state/toasts';
import { counted } from '../wording/phrases';

const choices = [budgets.least, 50_000, 100_000, budgets.usual, 500_000, budgets.most];

function ShortenNow({ excess }: { excess: number }): JSX.Element {
  const run = useSignal<{ from: number } | undefined>(undefined);
  async function shorten(): Promise<void> {
    const mine = { from: excess };
    run.value = mine;
    try {
      while (run.value === mine && (await engine.storage.shortenNext()));
      if (run.value === mine) showToast('All that can be shortened for now has been.');
    } finally {
      if (run.value === mine) run.value = undefined;
    }
  }
  const cancel = (): void => {
    run.value = undefined;
  };
  if (run.value) {
    return (
      <Progress label="Shortening…" done={Math.max(0, 1 - excess / run.value.from)}>
        <Button onPress={cancel}>Cancel</Button>
      </Progress>
    );
  }
  return (
    <p class="row">
      <span class="grow">{counted(excess, 'passage')} over. Shortening runs when you are away from the computer.</span>
      <Button look="outlined" onPress={shorten}>
        Shorten now
      </Button>
    </p>
  );
}

export function Budget({ report: { passages, budget, agreed } }: { report: StorageReport }): JSX.Element {
  return (
    <section>
      <h2>Budget</h2>
      <label class="row">
        <span class="grow">Keep full text up to</span>
        <select
          class="field budget"
          value={budget}
          onChange={({ currentTarget: { value } }) =>
            attempt(() => engine.storage.configure({ budget: Number(value) }))
          }
        >
          {[...new Set([...choices, budget])].map((choice) => (
            <option key={choice} value={choice}>
              {counted(choice, 'passage')}
            </option>
          ))}
        </select>
      </label>
      <label class="option">
        <input
          type="checkbox"
          checked={agreed}
          onChange={() => attempt(() => engine.storage.configure({ agreed: !agreed }))}
        />
        <span>
          Over the budget, shorten what has faded{' '}
          <small>
            The weakest sources keep a summary, and later only their gist, with title and link. You can rescue one for{' '}
            {rescueDays} days. Notes, saved selections, pinned sources and what you said about yourself stay whole.
          </small>
        </span>
      </label>
      {agreed && passages > budget && <ShortenNow excess={passages - budget} />}
    </section>
  );
}
