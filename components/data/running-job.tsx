import type { JSX } from 'preact';
import type { JobStatus } from '../../lib/protocol/engine/types';
import { Button } from '../parts/button';
import { Progress } from '../parts/progress';
import { engine, useEngineStatus } from '../state/engine';
import './data.css';

const jobs: Record<JobStatus['name'], string> = {
  backup: 'Backing up',
  export: 'Exporting',
  check: 'Checking the backup',
  restore: 'Restoring',
  examples: 'Making examples',
  training: 'Writing the training set',
};

export function RunningJob(): JSX.Element | undefined {
  const job = useEngineStatus().value?.job;
  return (
    job && (
      <div class="box running">
        <Progress label={jobs[job.name]} done={job.done}>
          <Button onPress={() => engine.work.cancelJob()}>Cancel</Button>
        </Progress>
      </div>
    )
  );
}
