import type { ComponentChildren, JSX } from 'preact';
import type { EngineStatus, WorkFailure } from '../../lib/protocol/engine/types';
import { UnlockForm } from '../lock/unlock';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { SiteAccess } from '../parts/site-access';
import { engine } from '../state/engine';
import { openOptions } from '../state/options-route';
import { settings } from '../state/settings';
import { SyncNotice } from '../sync/sync-notice';
import { ToolNotice } from '../tools/tool-notice';

function Failure({ summary, children }: { summary: string; children: ComponentChildren }): JSX.Element {
  const retry = (
    <Button look="outlined" onPress={() => engine.models.warmUp()}>
      Try again
    </Button>
  );
  return (
    <Notice warning action={retry}>
      <p>{summary}</p>
      <details>
        <summary>Why</summary>
        {children}
      </details>
    </Notice>
  );
}

function WorkFailures({ failures }: { failures: WorkFailure[] }): JSX.Element {
  return (
    <Failure summary="Some background work failed, so what is shown may be out of date. Your sources are safe.">
      {failures.map(({ work, reason }) => (
        <p key={work}>
          Work on {work} failed: {reason}
        </p>
      ))}
    </Failure>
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

export function ConfirmIdentity(): JSX.Element {
  return (
    <Notice>
      <details>
        <summary>Something sensitive is withheld. Confirm that it is you.</summary>
        <UnlockForm verb="Confirm" toRelease />
      </details>
    </Notice>
  );
}

export function EngineNotices({
  status: { model, problem, failures, asksToShorten, asksToConfirm },
}: {
  status: EngineStatus;
}): JSX.Element {
  return (
    <>
      <SiteAccess />
      {problem && <Notice warning>{problem}</Notice>}
      {settings.value.halted === 'full' && (
        <Notice warning>
          The disk is full, so remembering is paused. Nothing was damaged. Make room, then press Resume.
        </Notice>
      )}
      {settings.value.lastBackup.problem && (
        <Notice warning>The scheduled backup failed. {settings.value.lastBackup.problem}</Notice>
      )}
      {asksToConfirm && <ConfirmIdentity />}
      {settings.value.tools && <ToolNotice />}
      <SyncNotice />
      {asksToShorten && <OverBudget />}
      {model.state === 'failed' && (
        <Failure summary="Search by meaning could not start. Search by exact words still works.">
          {model.reason}
        </Failure>
      )}
      {model.state !== 'failed' && failures.length > 0 && <WorkFailures failures={failures} />}
    </>
  );
}
