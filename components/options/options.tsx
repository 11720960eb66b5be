import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import '../page/base.css';
import './options.css';
import { BackupQuestion, KeyReminder } from '../data/backup-notice';
import { DataScreen } from '../data/data-screen';
import { LimitNotices } from '../data/limit-notices';
import { ImportScreen } from '../import/import-screen';
import { LockScreen } from '../lock/lock-screen';
import { MapScreen } from '../map/map';
import { ConfirmIdentity } from '../notices/engine-notices';
import { Toasts } from '../parts/toasts';
import { ActivityScreen } from '../sharing/activity-screen';
import { SharingScreen } from '../sharing/sharing-screen';
import { useEngineStatus } from '../state/engine';
import { type OptionsRoute, routeOf, type Screen, screens } from '../state/options-route';
import { settings } from '../state/settings';
import { StorageScreen } from '../storage/storage';
import { SyncScreen } from '../sync/sync-screen';
import { ToolsScreen } from '../tools/tools-screen';
import { PrivacyScreen } from './privacy';
import { SavedCopy } from './saved-copy';
import { SettingsScreen } from './settings-screen';
import { Welcome } from './welcome';

const views: Record<Screen, { name: string; View(): JSX.Element }> = {
  welcome: { name: 'Welcome', View: Welcome },
  import: { name: 'Import', View: ImportScreen },
  map: { name: 'Map', View: MapScreen },
  privacy: { name: 'Privacy', View: PrivacyScreen },
  sharing: { name: 'Sharing', View: SharingScreen },
  activity: { name: 'Activity', View: ActivityScreen },
  sync: { name: 'Sync', View: SyncScreen },
  tools: { name: 'Tools', View: ToolsScreen },
  storage: { name: 'Storage', View: StorageScreen },
  data: { name: 'Your data', View: DataScreen },
  lock: { name: 'Lock', View: LockScreen },
  settings: { name: 'Settings', View: SettingsScreen },
};

const currentRoute = (): OptionsRoute =>
  routeOf(location.hash) ?? { screen: settings.value.agreed ? 'privacy' : 'welcome' };
const route = signal(currentRoute());
addEventListener('hashchange', () => {
  route.value = currentRoute();
});

function Content({ shown }: { shown: OptionsRoute }): JSX.Element {
  if (shown.screen === 'source') return <SavedCopy key={shown.sourceId} {...shown} />;
  const { View } = views[shown.screen];
  return <View />;
}

/** Asks for the passphrase again. It is sticky, since the button that was refused may be far down the page. */
function AskAgain(): JSX.Element | null {
  return useEngineStatus().value?.asksToConfirm ? (
    <div class="sticky">
      <ConfirmIdentity />
    </div>
  ) : null;
}

/** Screens that can export the whole memory or a key to it, and so may need the passphrase again. */
const guardedScreens: OptionsRoute['screen'][] = ['data', 'sync', 'welcome'];

/** Screens on which time limits are set, or which can bring in limits or old sources. */
const limitScreens: OptionsRoute['screen'][] = ['sharing', 'sync', 'import'];

export function Options(): JSX.Element {
  const { screen: shown } = route.value;
  return (
    <>
      <header>
        <span class="brand row">
          <img src="/icon/icon.svg" alt="" />
          Throughline
        </span>
        <nav>
          {screens.map((screen) => (
            <a key={screen} class="button" href={`#${screen}`} aria-current={screen === shown && 'page'}>
              {views[screen].name}
            </a>
          ))}
        </nav>
      </header>
      <main>
        {shown !== 'welcome' && <BackupQuestion />}
        {shown !== 'welcome' && shown !== 'data' && <KeyReminder onShow={() => location.assign('#welcome')} />}
        {settings.value.agreed && limitScreens.includes(shown) && <LimitNotices withDeclined={shown === 'sharing'} />}
        {settings.value.hasPassphrase && guardedScreens.includes(shown) && <AskAgain />}
        <Content shown={route.value} />
      </main>
      <Toasts />
    </>
  );
}
