import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../lib/core/card';
import { rescueDays } from '../../lib/core/storage-budget';
import type { StorageReport } from '../../lib/protocol/engine/types';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { LoadFailure, Loading } from '../parts/messages';
import { engine, watching, watchSources } from '../state/engine';
import { useLive } from '../state/live';
import { showToast } from '../state/toasts';
import { shortDate } from '../wording/dates';
import { counted, titleOf } from '../wording/phrases';
import { Budget } from './budget';
import './storage.css';

const rescuesShown = 20;

type Shown = StorageReport & { bytes: number };

function Size({ report: { passages, budget, bytes, forms, spans } }: { report: Shown }): JSX.Element {
  const megabytes = (bytes / 1e6).toLocaleString(undefined, { maximumFractionDigits: 1 });
  return (
    <section>
      <meter aria-label="Share of the budget in use" value={passages} max={budget} />
      <dl>
        <dt>Size</dt>
        <dd>
          {passages.toLocaleString()} of {counted(budget, 'passage')}, {megabytes} MB on disk
        </dd>
        <dt>Sources</dt>
        <dd>
          {forms.whole.toLocaleString()} whole, {forms.summary.toLocaleString()} as a summary,{' '}
          {forms.gist.toLocaleString()} as a gist
        </dd>
        <dt>Age</dt>
        <dd>
          {counted(spans.open, 'chat')} going on, {spans.recent.toLocaleString()} from the last two weeks,{' '}
          {spans.lasting.toLocaleString()} older
        </dd>
      </dl>
    </section>
  );
}

type ListProps = { name: string; cards: Card[]; action: string; onAct(sourceId: string): Promise<void> };

function SourceList({ name, cards, action, onAct }: ListProps): JSX.Element {
  return (
    <ul class="sources" aria-label={name}>
      {cards.map((card) => (
        <li key={card.sourceId} class="row">
          <Icon name={card.kind} />
          <span class="grow">
            <a class="one-line" dir="auto" href={`#source=${card.sourceId}`}>
              {titleOf(card)}
            </a>
            <small>{[card.site, shortDate(card.matches[0].at)].filter(Boolean).join(' · ')}</small>
          </span>
          <Button look="outlined" onPress={() => onAct(card.sourceId)}>
            {action}
          </Button>
        </li>
      ))}
    </ul>
  );
}

async function keepWhole(sourceId: string): Promise<void> {
  await Promise.all([engine.storage.setNeverShorten(sourceId, true), engine.sources.noteUse([sourceId])]);
  showToast('It will stay as it is.', {
    label: 'Undo',
    subject: sourceId,
    run: () => engine.storage.setNeverShorten(sourceId, false),
  });
}

async function rescue(sourceId: string): Promise<void> {
  await engine.storage.rescue(sourceId);
  showToast('Its text is back.');
}

function Done({ report: { log, shortened, rescuable }, onMore }: { report: Shown; onMore(): void }): JSX.Element {
  return (
    <section>
      <h2>What was done</h2>
      {log.length === 0 && <p class="muted">Nothing has been shortened in the last month.</p>}
      {log.map(({ at, summaries, gists, characters }) => (
        <p key={at}>
          <b>{shortDate(at)}:</b> {counted(summaries, 'source')} cut to a summary and {gists.toLocaleString()} to a
          gist, saving {counted(characters, 'character')}
        </p>
      ))}
      {rescuable > 0 && <p class="muted">These can be rescued until {rescueDays} days after they were shortened.</p>}
      <SourceList name="Shortened" cards={shortened} action="Rescue" onAct={rescue} />
      {rescuable > shortened.length && <Button onPress={onMore}>Show more of {rescuable.toLocaleString()}</Button>}
    </section>
  );
}

async function load(shown: number): Promise<Shown> {
  const [report, { usage = 0 }] = await Promise.all([engine.storage.report(shown), navigator.storage.estimate()]);
  return { ...report, bytes: usage };
}

export function StorageScreen(): JSX.Element {
  const [shown, show] = useState(rescuesShown);
  // Watch derived work too: a source is listed as fading only once that has finished for it.
  const { value: report, failure, refresh } = useLive(shown, load, watchSources, watching('derived'));
  return (
    <>
      <h1>Storage</h1>
      {failure && <LoadFailure reason={failure} onRetry={refresh} />}
      {!report && !failure && <Loading />}
      {report && (
        <>
          <Size report={report} />
          <Budget report={report} />
          <section>
            <h2>Fading</h2>
            <p class="muted">
              {report.fading.length > 0
                ? 'Over the budget, these would be shortened first. Using a source strengthens it.'
                : 'Nothing is fading.'}
            </p>
            <SourceList name="Fading" cards={report.fading} action="Never shorten" onAct={keepWhole} />
          </section>
          <Done report={report} onMore={() => show(shown * 4)} />
        </>
      )}
    </>
  );
}
