import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import './import.css';
import { type Checkpoint, clearCheckpoint, readCheckpoint } from '../../lib/importers/run/checkpoint';
import { PickList } from '../data/pick-list';
import { Backlog } from '../parts/backlog';
import { Button } from '../parts/button';
import { Notice } from '../parts/messages';
import { useEngineStatus } from '../state/engine';
import { settings } from '../state/settings';
import { shortDate } from '../wording/dates';
import { DropZone } from './drop-zone';
import { ExportGuides } from './export-guides';
import { type ImportRun, importForgotten, importHistory, importing } from './importing';
import { ProposedNotes } from './proposed-notes';
import { ImportReport } from './report';
import { useDrop } from './use-drop';

function Unfinished(): JSX.Element | null {
  const [checkpoint, setCheckpoint] = useState<Checkpoint>();
  useEffect(() => void readCheckpoint().then(setCheckpoint), []);
  if (!checkpoint) return null;
  const dismiss = <Button onPress={() => clearCheckpoint().then(() => setCheckpoint(undefined))}>Dismiss</Button>;
  return (
    <Notice action={dismiss}>
      An import got {Math.floor(checkpoint.done * 100)}% of the way. Choose the same files to go on from there.
    </Notice>
  );
}

function MeaningBacklog(): JSX.Element {
  const { value: status } = useEngineStatus();
  return <div class="meaning">{status && <Backlog status={status} />}</div>;
}

function Forgotten({ run }: { run: ImportRun }): JSX.Element {
  const options = new Map(
    run.forgotten.map(({ key, name, at }) => [key, { id: key, label: name, hint: shortDate(at) }]),
  );
  return (
    <PickList
      title="Forgotten earlier"
      verb="Bring back"
      options={[...options.values()]}
      onPick={(keys) => importForgotten(run, new Set(keys))}
    >
      They were left out. Tick what you forgot by mistake.
    </PickList>
  );
}

function Importer(): JSX.Element {
  const run = importing.value;
  const isDraggedOver = useDrop();
  const isIdle = run?.phase !== 'running';
  return (
    <>
      {run ? <ImportReport run={run} /> : <Unfinished />}
      {run && isIdle && <MeaningBacklog />}
      {run && isIdle && run.proposedNotes.length > 0 && <ProposedNotes notes={run.proposedNotes} />}
      {run && isIdle && <Forgotten run={run} />}
      {isIdle && <DropZone isDraggedOver={isDraggedOver} />}
      {isIdle && (
        <section>
          <h2>Browser history</h2>
          <p>
            Adds the titles and addresses of pages that you visited, without their text. Your{' '}
            <a href="#privacy">site rules</a> apply. The browser asks for your permission first.
          </p>
          <div class="row">
            <Button look="outlined" onPress={importHistory}>
              Import history
            </Button>
          </div>
        </section>
      )}
    </>
  );
}

export function ImportScreen(): JSX.Element {
  return (
    <>
      <hgroup>
        <h1>Import your past</h1>
        <p class="muted">Files are read on this device. Dates are kept, and importing twice makes no duplicates.</p>
      </hgroup>
      {settings.value.agreed ? (
        <Importer />
      ) : (
        <Notice>
          Nothing is imported until you agree, on the <a href="#welcome">welcome page</a>.
        </Notice>
      )}
      <section>
        <h2>How to get an export</h2>
        <ExportGuides />
      </section>
    </>
  );
}
