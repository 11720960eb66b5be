import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { offTheRecord } from '../../lib/importers/run/check-item';
import type { Counts, SkipCount } from '../../lib/importers/run/tally';
import { openPanel } from '../../lib/platform/extension';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { Progress } from '../parts/progress';
import { headlineOf } from './headline';
import { cancelImport, type ImportRun, importFiles, resumeImport } from './importing';

const countNames: Record<keyof Counts, string> = {
  imported: 'Imported',
  updated: 'Updated',
  present: 'Already present',
  empty: 'Empty',
  failed: 'Failed',
  leftOut: 'Left out',
};
const shownWhenAny = ['updated', 'leftOut'];
const gravestFirst = ['failed', 'leftOut', 'empty'];

function CountList({ counts }: { counts: Counts }): JSX.Element {
  const names = (Object.keys(countNames) as (keyof Counts)[]).filter(
    (name) => counts[name] > 0 || !shownWhenAny.includes(name),
  );
  return (
    <ul class="counts" aria-label="Counts">
      {names.map((name) => (
        <li key={name}>
          <b>{counts[name].toLocaleString()}</b> {countNames[name]}
        </li>
      ))}
    </ul>
  );
}

function ReasonRow({ as, reason, count, examples }: SkipCount): JSX.Element {
  const look = as === 'failed' ? 'reason failed' : 'reason';
  const summary = (
    <>
      <b>
        {count.toLocaleString()} {countNames[as].toLowerCase()}.
      </b>{' '}
      {reason}
    </>
  );
  if (examples.length === 0) return <p class={look}>{summary}</p>;
  return (
    <details class={look} open={as === 'failed' && count <= 3}>
      <summary>{summary}</summary>
      <ul>
        {examples.map((name) => (
          <li key={name}>{name}</li>
        ))}
        {count > examples.length && <li>and others</li>}
      </ul>
    </details>
  );
}

function Running({ done, resumedAt }: ImportRun): JSX.Element {
  // Reading past what is done is much faster than importing, so each has a time left of its own.
  const isCatchingUp = done < resumedAt;
  const label = isCatchingUp
    ? 'Finding where it stopped…'
    : 'Keep this tab open. What has arrived can be searched already.';
  return (
    <Progress key={label} label={label} done={isCatchingUp ? done / resumedAt : done}>
      <Button look="outlined" onPress={cancelImport}>
        Cancel
      </Button>
    </Progress>
  );
}

function Actions(run: ImportRun): JSX.Element {
  const { phase, chosen, tally } = run;
  const { imported, updated, present } = tally.counts;
  return (
    <div class="actions row wrap">
      {phase === 'stopped' && (
        <Button look="primary" onPress={() => resumeImport(run)}>
          Resume
        </Button>
      )}
      {imported + updated + present > 0 && (
        <Button look={phase === 'finished' ? 'primary' : 'outlined'} onPress={openPanel}>
          Search your memory
        </Button>
      )}
      {phase === 'finished' && chosen && tally.reasons.some(({ reason }) => reason === offTheRecord) && (
        <Button look="outlined" onPress={() => importFiles(chosen, true)}>
          Import the off-the-record chats too
        </Button>
      )}
    </div>
  );
}

export function ImportReport({ run }: { run: ImportRun }): JSX.Element {
  const { phase, subject, tally, problem } = run;
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that was pressed is gone with each phase.
  useEffect(() => {
    if (phase && document.activeElement === document.body) heading.current?.focus();
  }, [phase]);
  return (
    <section class="box" aria-label="This import" aria-busy={phase === 'running'}>
      <hgroup>
        <h2 ref={heading} tabIndex={-1}>
          {headlineOf(run)}
        </h2>
        {phase !== 'running' && (
          <small>
            From {subject}.{phase === 'stopped' && ' What was imported stays.'}
          </small>
        )}
      </hgroup>
      {phase === 'running' && <Running {...run} />}
      {problem && <Notice warning>{problem}</Notice>}
      <CountList counts={tally.counts} />
      {tally.reasons
        .toSorted((a, b) => gravestFirst.indexOf(a.as) - gravestFirst.indexOf(b.as))
        .map((reason) => (
          <ReasonRow key={reason.as + reason.reason} {...reason} />
        ))}
      <Actions {...run} />
    </section>
  );
}
