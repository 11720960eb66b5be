import type { JSX } from 'preact';
import '../page/base.css';
import '../recall/recall.css';
import './side-panel.css';
import { useEffect } from 'preact/hooks';
import { syncWithSettings } from '../../lib/protocol/engine/sync-schedule';
import { send } from '../../lib/protocol/send';
import { BackupQuestion, KeyReminder } from '../data/backup-notice';
import { LimitNotices } from '../data/limit-notices';
import { DigestNotice } from '../digest/digest-notice';
import { FillPanel, FormValuesNotice } from '../fill/fill-panel';
import { MapPanel } from '../map/map';
import { Me } from '../me/me';
import { EngineNotices } from '../notices/engine-notices';
import { Backlog } from '../parts/backlog';
import { Button, IconButton } from '../parts/button';
import { Empty } from '../parts/messages';
import { Toasts } from '../parts/toasts';
import { LanguagesOffer } from '../recall/languages-offer';
import { Recall } from '../recall/recall';
import { TabStrip } from '../recall/tab-strip';
import { engine, useEngineStatus } from '../state/engine';
import { followForms, hasForm } from '../state/form';
import { openOptions } from '../state/options-route';
import { settings } from '../state/settings';
import { suggestionsState } from '../state/tab-suggestions';
import { view } from '../state/view';
import { SuggestionsView } from '../suggestions/suggestions';
import { TabNotices } from '../suggestions/tab-notices';
import { useShownView } from '../suggestions/use-shown-view';
import { TimelineView } from '../timeline/timeline';

const views = { Recall, Timeline: TimelineView, Map: MapPanel, Me, Suggestions: SuggestionsView, Fill: FillPanel };
type ViewName = keyof typeof views;

function Views(): JSX.Element {
  const { value: status } = useEngineStatus();
  const shown = useShownView();
  const View = views[shown as ViewName];
  const tabSuggestions = suggestionsState.value?.tab;
  const names = (Object.keys(views) as ViewName[]).filter(
    (name) => (name !== 'Suggestions' || tabSuggestions) && (name !== 'Fill' || shown === 'Fill' || hasForm.value),
  );
  useEffect(followForms, []);
  // A browser that is handed the extension at each launch loses its alarms, and may not run until the next one.
  useEffect(() => void send('backUpIfDue', {}), []);
  useEffect(() => void syncWithSettings(engine, false), []);
  const show = (name: ViewName): void => {
    view.value = name;
  };
  return (
    <>
      <nav class="views" aria-label="Views">
        <h1 class="unseen">Throughline</h1>
        {names.map((name) => (
          <button key={name} type="button" aria-current={name === shown} onClick={() => show(name)}>
            {name}
            {name === 'Suggestions' && tabSuggestions?.suggestions?.items[0] && <span class="dot" />}
          </button>
        ))}
        <span class="grow" />
        <IconButton icon="import" label="Import" onPress={() => openOptions('import')} />
        <IconButton icon="settings" label="Privacy and settings" onPress={() => openOptions('privacy')} />
      </nav>
      <aside class="notices">
        {status && <EngineNotices status={status} />}
        <LimitNotices />
        <BackupQuestion />
        <KeyReminder onShow={() => openOptions('welcome')} />
        <DigestNotice />
        <TabNotices />
        <FormValuesNotice />
      </aside>
      <View status={status} />
      <footer>
        <Toasts />
        {status && shown === 'Recall' && !status.languages.multilingual && !status.languages.declined && (
          <LanguagesOffer status={status} />
        )}
        {status && <Backlog status={status} />}
        <TabStrip />
      </footer>
    </>
  );
}

export function SidePanel(): JSX.Element {
  if (settings.value.agreed) return <Views />;
  const start = (
    <Button look="primary" onPress={() => openOptions('welcome')}>
      Get started
    </Button>
  );
  return (
    <main>
      <h1 class="unseen">Throughline</h1>
      <Empty title="Your memory is off" action={start}>
        Throughline remembers nothing until you have seen what it keeps, and agreed.
      </Empty>
    </main>
  );
}
