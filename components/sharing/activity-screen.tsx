import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type LoggedItem, type Release, type ReleaseWay, releasesKept } from '../../lib/core/sharing/release';
import { Button } from '../parts/button';
import { Empty, LoadFailure, Loading } from '../parts/messages';
import { engine, watching, watchSources } from '../state/engine';
import { useLive } from '../state/live';
import { showToast } from '../state/toasts';
import { dateAndTime } from '../wording/dates';
import { counted } from '../wording/phrases';
import { destinationName } from '../wording/sharing';
import './sharing.css';

const ways: Record<ReleaseWay, string> = {
  panel: 'from the panel',
  shortcut: 'by shortcut or menu',
  automatic: 'automatically',
  form: 'into a form',
  writer: 'to write with',
  tool: 'at its request',
  training: 'as a training set',
};
const step = 50;

function SentItem({ item: { label, text, againstPolicy } }: { item: LoggedItem }): JSX.Element {
  return (
    <>
      <dt dir="auto">
        {label || 'Since forgotten'} {againstPolicy && <small>You released this</small>}
      </dt>
      <dd class="verbatim" dir="auto">
        {text}
      </dd>
    </>
  );
}

function Entry({ release: { at, destination, way, items, failed } }: { release: Release }): JSX.Element {
  return (
    <li>
      <details>
        <summary>
          <b>{destinationName(destination)}</b>{' '}
          <small>
            {dateAndTime(at)} · {counted(items.length, 'item')} {ways[way]}
            {failed && ' · not seen to arrive'}
          </small>
        </summary>
        <dl>
          {items.map((item) => (
            <SentItem key={item} item={item} />
          ))}
        </dl>
      </details>
    </li>
  );
}

function Log({ releases }: { releases: Release[] }): JSX.Element {
  const only = useSignal('');
  const shown = useSignal(step);
  const listed = releases.filter(({ destination }) => !only.value || destination === only.value);
  const clear = (): void =>
    showToast('Clear the whole log? This cannot be undone.', { label: 'Clear', run: () => engine.activity.clear() });
  return (
    <section>
      <div class="row">
        <select
          class="field"
          aria-label="Destination"
          onChange={({ currentTarget }) => {
            only.value = currentTarget.value;
          }}
        >
          <option value="">Everywhere</option>
          {[...new Set(releases.map(({ destination }) => destination))].sort().map((destination) => (
            <option key={destination} value={destination}>
              {destinationName(destination)}
            </option>
          ))}
        </select>
        <Button look="outlined" onPress={clear}>
          Clear the log
        </Button>
      </div>
      <ul class="sites activity">
        {listed.slice(0, shown.value).map((release) => (
          <Entry key={release.id} release={release} />
        ))}
      </ul>
      {listed.length > shown.value && <Button onPress={() => (shown.value += step)}>Show earlier ones</Button>}
    </section>
  );
}

export function ActivityScreen(): JSX.Element {
  const {
    value: releases,
    failure,
    refresh,
  } = useLive(undefined, () => engine.activity.list(), watching('activity'), watchSources);
  if (failure) return <LoadFailure reason={failure} onRetry={refresh} />;
  if (!releases) return <Loading />;
  return (
    <>
      <hgroup>
        <h1>Activity</h1>
        <p class="muted">
          What left your memory, where it went and when. The last {releasesKept.toLocaleString()} are kept.
        </p>
      </hgroup>
      {releases.length > 0 ? (
        <Log releases={releases} />
      ) : (
        <Empty title="Nothing has left your memory">What you insert into a chat or a form will be listed here.</Empty>
      )}
    </>
  );
}
