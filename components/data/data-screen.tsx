import type { JSX } from 'preact';
import { Button } from '../parts/button';
import { engine } from '../state/engine';
import { Backup } from './backups';
import { KnownAbout } from './known-about';
import { LimitNotices } from './limit-notices';
import { Restore } from './restore';
import { RunningJob } from './running-job';
import { Schedule } from './schedule';
import './data.css';
import { Erase } from './erase';
import { PrivacyReportView } from './report';
import { saveFile } from './save-file';
import { TrainingSet } from './training-set';

export function DataScreen(): JSX.Element {
  return (
    <>
      <h1>Your data</h1>
      <KnownAbout />
      <Backup />
      <Schedule />
      <section aria-label="Restore">
        <h2>Restore</h2>
        <p class="muted">
          A backup is merged with what is here. What you forgot, before or since, stays forgotten unless you pick it
          afterwards.
        </p>
        <Restore />
        <LimitNotices />
      </section>
      <section>
        <h2>Export</h2>
        <div class="row wrap">
          <Button look="outlined" onPress={async () => saveFile(await engine.data.exportMarkdown(), 'markdown', 'zip')}>
            Export as Markdown
          </Button>
          <small>One file for each source, to read anywhere. It is not encrypted, and cannot be restored.</small>
        </div>
      </section>
      <TrainingSet />
      <PrivacyReportView />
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
