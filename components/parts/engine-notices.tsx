import type { JSX } from 'preact';
import type { EngineStatus } from '../../lib/engine/api';
import { openOptions } from '../options/route';
import { engine } from '../state/engine';
import { Button } from './button';
import { Notice } from './messages';

function ModelFailure({ reason }: { reason: string }): JSX.Element {
  const retry = (
    <Button look="outlined" onPress={() => engine.warmUp()}>
      Try again
    </Button>
  );
  return (
    <Notice warning action={retry}>
      <p>Search by meaning could not start. Search by exact words still works.</p>
      <details>
        <summary>Why</summary>
        {reason}
      </details>
    </Notice>
  );
}

function OverBudget(): JSX.Element {
  const decide = (
    <Button look="outlined" onPress={() => openOptions('storage')}>
      Decide
    </Button>
  );
  return <Notice action={decide}>Your memory has outgrown its budget. Nothing is shortened until you agree.</Notice>;
}

export function EngineNotices({ status: { model, problem, asksToShorten } }: { status: EngineStatus }): JSX.Element {
  return (
    <>
      {problem && <Notice warning>{problem}</Notice>}
      {asksToShorten && <OverBudget />}
      {model.state === 'failed' && <ModelFailure reason={model.reason} />}
    </>
  );
}
