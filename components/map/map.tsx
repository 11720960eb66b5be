import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keyOfFocus, type MapFocus } from '../../lib/core/map-focus';
import { IconButton } from '../parts/button';
import { openOptions } from '../state/options-route';
import '../recall/recall.css';
import { mapPath, showOnMap } from '../state/view';
import { Canvas } from './canvas';
import { FoundNodes } from './finder';
import './map.css';
import { SearchBox } from './search-box';
import { SubjectPage } from './subject-page';
import { TopicPage } from './topic-page';

function goBack(): void {
  mapPath.value = mapPath.value.slice(0, -1);
}

function showAll(): void {
  mapPath.value = [];
}

function Explorer({ tools }: { tools?: JSX.Element }): JSX.Element {
  const [typed, type] = useState('');
  const focus = mapPath.value.at(-1);
  const pick = (found: MapFocus): void => {
    type('');
    showOnMap(found);
  };
  return (
    <div class="map">
      <div class="toolbar">
        {focus && <IconButton icon="back" label="Back" onPress={goBack} />}
        {mapPath.value.length > 1 && <IconButton icon="map" label="Whole map" onPress={showAll} />}
        <SearchBox label="Find on the map" value={typed} onType={type} />
        {tools}
        {typed.trim() && (
          <div class="dropdown">
            <FoundNodes typed={typed} onPick={pick} />
          </div>
        )}
      </div>
      <div class="panes">
        <Canvas focus={focus} />
        {focus && focus.type !== 'self' && (
          <section key={keyOfFocus(focus)} class="details" aria-label="Details">
            {focus.type === 'topic' ? <TopicPage id={focus.id} /> : <SubjectPage id={focus.id} />}
          </section>
        )}
      </div>
    </div>
  );
}

export function MapPanel(): JSX.Element {
  return (
    <main>
      <Explorer tools={<IconButton icon="expand" label="Open in a tab" onPress={() => openOptions('map')} />} />
    </main>
  );
}

export function MapScreen(): JSX.Element {
  return (
    <>
      <h1 class="unseen">Map</h1>
      <Explorer />
    </>
  );
}
