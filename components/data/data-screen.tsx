import type { JSX } from 'preact';
import type { JobStatus } from '../../lib/engine/job';
import { Button } from '../parts/button';
import { Progress } from '../parts/progress';
import { engine, useEngineStatus } from '../state/engine';
import { KnownAbout } from './about';
import { Backup, Restore, Schedule } from './backups';
import './data.css';
import { Erase } from './erase';
import { Report } from './report';
import { saveFile } from './save-file';
import { TrainingSet } from './training-set';

const jobs: Record<JobStatus['name'], string> = {
  backup: 'Backing up',
  export: 'Exporting',
  check: 'Checking the backup',
  restore: 'Restoring',
  examples: 'Making examples',
  training: 'Writing the training set',
};

function RunningJob(): JSX.Element | undefined {
  const job = useEngineStatus().value?.job;
  return (
    job && (
      <div class="box running">
        <Progress label={jobs[job.name]} done={job.done}>
          <Button onPress={() => engine.cancelJob()}>Cancel</Button>
        </Progress>
      </div>
    )
  );
}

export function DataScreen(): JSX.Element {
  return (
    <>
      <h1>Your data</h1>
      <KnownAbout />
      <Backup />
      <Schedule />
      <Restore />
      <section>
        <h2>Export</h2>
        <div class="row wrap">
          <Button look="outlined" onPress={async () => saveFile(await engine.exportMarkdown(), 'markdown', 'zip')}>
            Export as Markdown
          </Button>
          <small>One file for each source, to read anywhere. It is not encrypted, and cannot be restored.</small>
        </div>
      </section>
      <TrainingSet />
      <Report />
      <section aria-label="Erase everything">
        <h2>Erase everything</h2>
        <p class="muted">
          Destroys the key, and with it your memory, its log and your settings. This cannot be undone. Backups are not
          touched.
        </p>
        <Erase />
      </section>
      <RunningJob />
    </>
  );
}
