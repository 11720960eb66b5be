import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Filters } from '../../lib/core/filters';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { forgetAll } from '../state/forgetting';
import { counted } from '../wording/phrases';

/** Counts what the timeline lists, and once that is narrowed, offers to forget it. */
export function ForgetListed({ filters, sources }: { filters?: Filters; sources: number }): JSX.Element {
  const [asking, ask] = useState<Filters>();
  const count = counted(sources, 'source');
  if (!filters || asking !== filters) {
    return (
      <p class="row listed">
        <span class="grow muted">{filters ? count : `${count}. Filter to forget several.`}</span>
        {filters && <Button onPress={() => ask(filters)}>Forget these</Button>}
      </p>
    );
  }
  const forget = async (): Promise<void> => {
    ask(undefined);
    await forgetAll(filters, count);
  };
  const answers = (
    <>
      <Button look="primary" onPress={forget} ref={(button) => button?.focus()}>
        Forget
      </Button>
      <Button onPress={() => ask(undefined)}>Cancel</Button>
    </>
  );
  return (
    <Notice warning action={answers}>
      {filters.period
        ? 'Forget what was said or read in this time, pinned or not? What these sources hold from other times stays.'
        : `Forget ${count}? Each goes whole, pinned or not.`}
    </Notice>
  );
}
