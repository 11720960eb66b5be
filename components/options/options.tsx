import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import '../base.css';
import './options.css';
import { DataScreen } from '../data/data-screen';
import { ImportScreen } from '../import/import-screen';
import { LockScreen } from '../lock/lock-screen';
import { MapScreen } from '../map/map';
import { Toasts } from '../parts/toasts';
import { ActivityScreen } from '../sharing/activity-screen';
import { SharingScreen } from '../sharing/sharing-screen';
import { settings } from '../state/settings';
import { Storage } from '../storage/storage';
import { SyncScreen } from '../sync/sync-screen';
import { ToolsScreen } from '../tools/tools-screen';
import { Privacy } from './privacy';
import { type Route, routeOf, type Screen, screens } from './route';
import { SavedCopy } from './saved-copy';
import { SettingsScreen } from './settings-screen';
import { Welcome } from './welcome';

const views: Record<Screen, { name: string; View(): JSX.Element }> = {
  welcome: { name: 'Welcome', View: Welcome },
  import: { name: 'Import', View: ImportScreen },
  map: { name: 'Map', View: MapScreen },
  privacy: { name: 'Privacy', View: Privacy },
  sharing: { name: 'Sharing', View: SharingScreen },
  activity: { name: 'Activity', View: ActivityScreen },
  sync: { name: 'Sync', View: SyncScreen },
  tools: { name: 'Tools', View: ToolsScreen },
  storage: { name: 'Storage', View: Storage },
  data: { name: 'Your data', View: DataScreen },
  lock: { name: 'Lock', View: LockScreen },
  settings: { name: 'Settings', View: SettingsScreen },
};

const currentRoute = (): Route => routeOf(location.hash) ?? { screen: settings.value.agreed ? 'privacy' : 'welcome' };
const route = signal(currentRoute());
addEventListener('hashchange', () => {
  route.value = currentRoute();
});

function Content({ shown }: { shown: Route }): JSX.Element {
  if (shown.screen === 'source') return <SavedCopy key={shown.sourceId} {...shown} />;
  const { View } = views[shown.screen];
  return <View />;
}

export function Options(): JSX.Element {
  return (
    <>
      <header>
        <span class="brand row">
          <img src="/icon/icon.svg" alt="" />
          Throughline
        </span>
        <nav>
          {screens.map((screen) => (
            <a key={screen} class="button" href={`#${screen}`} aria-current={screen === route.value.screen && 'page'}>
              {views[screen].name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Content shown={route.value} />
      </main>
      <Toasts />
    </>
  );
}
