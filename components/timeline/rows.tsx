import type { JSX } from 'preact';
import type { Card } from '../../lib/core/card';
import type { EpisodeHeading, EpisodeWay } from '../../lib/protocol/engine/types';
import { IconButton } from '../parts/button';
import { Icon } from '../parts/icon';
import { openPassage, openSavedCopy } from '../state/card-actions';
import { forgetSource } from '../state/forgetting';
import { attempt } from '../state/toasts';
import { showOnMap } from '../state/view';
import { dayName, timeOfDay } from '../wording/dates';
import { counted, titleOf } from '../wording/phrases';

export function DayRow({ at, sources }: { at: number; sources: number }): JSX.Element {
  return (
    <li class="day">
      <h2 class="grow">{dayName(at)}</h2>
      <span class="muted">{counted(sources, 'source')}</span>
    </li>
  );
}

export function EpisodeRow({ at, until, steps, search, name, topic }: EpisodeHeading & { at: number }): JSX.Element {
  const title = search ? `Searched for “${search}”` : (name ?? 'One thing led to another');
  const [start, end] = [timeOfDay(at), timeOfDay(until)];
  return (
    <li class="episode" aria-label={title}>
      <Icon name={search ? 'search' : 'map'} />
      <div class="grow">
        <h3 class="one-line" dir="auto" title={title}>
          {title}
        </h3>
        <p class="facts">
          <span>{start === end ? start : `${start}–${end}`}</span>
          <span>{counted(steps, 'source')}</span>
          {topic !== undefined && (
            <button type="button" class="one-line" dir="auto" onClick={() => showOnMap({ type: 'topic', id: topic })}>
              {search ? name : 'Show topic'}
            </button>
          )}
        </p>
      </div>
    </li>
  );
}

const deepestIndent = 2;

type SourceRowProps = { at: number; card: Card; way?: EpisodeWay; onSite(site: string): void };

export function SourceRow({ at, card, way, onSite }: SourceRowProps): JSX.Element {
  const [preview] = card.matches;
  const title = card.title.trim() || preview.text.slice(0, 120) || titleOf(card);
  const led = way?.search ? `search: ${way.search}` : way?.from && `from ${way.from}`;
  return (
    <li aria-label={title} class={way && 'step'} style={way && { '--depth': Math.min(way.depth, deepestIndent) }}>
      <Icon name={card.kind} />
      <div class="grow">
        <button
          type="button"
          class="name one-line"
          dir="auto"
          title={title}
          onClick={() => attempt(() => openPassage(card, preview))}
        >
          {title}
        </button>
        <p class="facts">
          <time dateTime={new Date(at).toISOString()}>{timeOfDay(at)}</time>
          {card.site && !led && (
            <button type="button" class="one-line" title="Show only this site" onClick={() => onSite(card.site)}>
              {card.site}
            </button>
          )}
          {led && (
            <span class="one-line" dir="auto" title={led}>
              {led}
            </span>
          )}
          {card.pinned && <span>Pinned</span>}
        </p>
      </div>
      {card.url && <IconButton icon="copy" label="Saved copy" onPress={() => openSavedCopy(card, preview)} />}
      <IconButton icon="forget" label="Forget" onPress={() => forgetSource(card.sourceId, title)} />
    </li>
  );
}
