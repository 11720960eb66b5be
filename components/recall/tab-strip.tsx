import type { JSX } from 'preact';
import { Button } from '../parts/button';
import { useActiveTab } from '../state/active-tab';
import { settings, updateSettings } from '../state/settings';
import { standingOf, type TabStanding } from './tab-standing';

export function TabStrip(): JSX.Element {
  const tab = useActiveTab();
  const { paused } = settings.value;
  const standing: TabStanding | undefined = paused ? { text: 'Paused' } : tab && standingOf(tab);
  const site = tab && 'site' in tab ? tab.site : '';
  return (
    <section aria-label="This tab">
      <div class={standing?.isKept ? 'tab-strip remembering' : 'tab-strip'}>
        <p class="grow">
          <b>{standing?.text}</b>
          <span class="muted one-line" title={site}>
            {paused ? 'Nothing new is remembered' : site}
          </span>
        </p>
        {standing?.action && <Button onPress={standing.action.run}>{standing.action.label}</Button>}
        <Button look={paused ? 'primary' : 'quiet'} onPress={() => updateSettings({ paused: !paused })}>
          {paused ? 'Resume' : 'Pause'}
        </Button>
      </div>
      {(standing?.detail || standing?.offer) && (
        <p class="tab-detail">
          {standing.detail && <span class="muted grow">{standing.detail}</span>}
          {standing.offer && (
            <Button look="tinted" onPress={standing.offer.run}>
              {standing.offer.label}
            </Button>
          )}
        </p>
      )}
    </section>
  );
}
