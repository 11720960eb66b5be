import type { JSX } from 'preact';
import type { Card } from '../../lib/memory/recall/card';
import { IconButton } from '../parts/button';
import { Icon } from '../parts/icon';
import { openPassage, openSavedCopy } from '../recall/card-actions';
import { forgetSource } from '../state/forgetting';
import { attempt } from '../state/toasts';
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

type SourceRowProps = { at: number; card: Card; onSite(site: string): void };

export function SourceRow({ at, card, onSite }: SourceRowProps): JSX.Element {
  const [preview] = card.matches;
  const title = card.title.trim() || preview.text.slice(0, 120) || titleOf(card);
  return (
    <li aria-label={title}>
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
          {card.site && (
            <button type="button" class="one-line" title="Show only this site" onClick={() => onSite(card.site)}>
              {card.site}
            </button>
          )}
          {card.pinned && <span>Pinned</span>}
        </p>
      </div>
      {card.url && <IconButton icon="copy" label="Saved copy" onPress={() => openSavedCopy(card, preview)} />}
      <IconButton icon="forget" label="Forget" onPress={() => forgetSource(card.sourceId, title)} />
    </li>
  );
}
