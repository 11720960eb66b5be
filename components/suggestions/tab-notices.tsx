import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { IconButton } from '../parts/button';
import { Notice } from '../parts/messages';
import { GrantQuestion } from '../sharing/grant';
import { waitingInsertion } from '../state/inserting';
import { suggestionsState, updateNotes } from '../state/tab-suggestions';

export const dismissProblem = (): Promise<void> => updateNotes(() => ({ problem: undefined }));

function WaitingInsertion({ destination, resume }: NonNullable<typeof waitingInsertion.value>): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => place.current?.querySelector<HTMLElement>('.primary')?.focus(), []);
  const cancel = (): void => {
    waitingInsertion.value = undefined;
  };
  return (
    <div class="waiting-insertion" ref={place}>
      <GrantQuestion destination={destination} onDone={resume} onRefused={cancel} />
      <IconButton icon="close" label="Do not insert" onPress={cancel} />
    </div>
  );
}

/** Why the shortcut added nothing, and the question that an Insert waits for. They show in any view. */
export function TabNotices(): JSX.Element {
  const problem = suggestionsState.value?.notes.problem;
  return (
    <>
      {problem && (
        <Notice warning action={<IconButton icon="close" label="Dismiss" onPress={dismissProblem} />}>
          {problem}
        </Notice>
      )}
      {waitingInsertion.value && (
        <WaitingInsertion key={waitingInsertion.value.destination} {...waitingInsertion.value} />
      )}
    </>
  );
}
