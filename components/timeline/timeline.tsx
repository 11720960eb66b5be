import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Filters } from '../../lib/core/filters';
import { DigestView } from '../digest/digest';
import { Button, IconButton } from '../parts/button';
import { Empty, LoadFailure, Loading } from '../parts/messages';
import { FilterBar } from '../recall/filter-bar';
import { type FilterChoice, filtersOf, noFilters } from '../recall/filter-choice';
import { openOptions } from '../state/options-route';
import { digestWeek, showDigest } from '../state/view';
import { ForgetListed } from './forget-listed';
import { DayRow, EpisodeRow, SourceRow } from './rows';
import './timeline.css';
import { rowHeight, useTimelineWindow } from './use-timeline-window';

function Nothing({ filters }: { filters?: Filters }): JSX.Element {
  if (filters) return <Empty title="Nothing found">Nothing fits these filters. Try wider ones.</Empty>;
  const start = (
    <Button look="outlined" onPress={() => openOptions('import')}>
      Import your past
    </Button>
  );
  return (
    <Empty title="Nothing remembered yet" action={start}>
      What you read and ask will be listed here, day by day.
    </Empty>
  );
}

function Days(): JSX.Element {
  const choice = useSignal(noFilters);
  const { value: filters } = useComputed(() => filtersOf(choice.value, Date.now()));
  const { scroller, onScroll, shown, failure, refresh } = useTimelineWindow(filters);
  const choose = (chosen: FilterChoice): void => {
    choice.value = chosen;
  };
  return (
    <>
      <header>
        <div class="toolbar days">
          <FilterBar choice={choice.value} onChange={choose} />
          <IconButton icon="calendar" label="Weekly digest" onPress={() => showDigest(0)} />
        </div>
        {shown && shown.sources > 0 && <ForgetListed filters={shown.filters} sources={shown.sources} />}
      </header>
      <main ref={scroller} onScroll={onScroll}>
        {failure && <LoadFailure reason={failure} onRetry={refresh} />}
        {!shown && !failure && <Loading />}
        {shown?.length === 0 && <Nothing filters={shown.filters} />}
        {shown && (
          <ol
            class="timeline"
            aria-label="Timeline"
            style={{ '--row': `${rowHeight}px`, '--first': shown.first, '--length': shown.length }}
          >
            {shown.rows.map((row) => {
              if ('episode' in row) return <EpisodeRow key={row.key} at={row.at} {...row.episode} />;
              if ('sources' in row) return <DayRow key={row.key} at={row.at} sources={row.sources} />;
              const onSite = (site: string): void => choose({ ...choice.value, site });
              return <SourceRow key={row.key} at={row.at} card={row.card} way={row.way} onSite={onSite} />;
            })}
          </ol>
        )}
      </main>
    </>
  );
}

export function TimelineView(): JSX.Element {
  return digestWeek.value === undefined ? <Days /> : <DigestView weeksBack={digestWeek.value} />;
}
