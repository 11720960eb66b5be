import type { JSX } from 'preact';
import { Button } from '../parts/button';
import { useActiveTab } from '../state/active-tab';
import { settings, updateSettings } from '../state/settings';
import { type TabStatusText, tabStatusTextOf } from './tab-status-text';

export function TabStrip(): JSX.Element {
  const tab = useActiveTab();
  const { paused } = settings.value;
  const status: TabStatusText | undefined = paused ? { text: 'Paused' } : tab && tabStatusTextOf(tab);
  const site = tab && 'site' in tab ? tab.site : '';
  return (
    <section aria-label="This tab">
      <div class={status?.isKept ? 'tab-strip remembering' : 'tab-strip'}>
        <p class="grow">
          <b>{status?.text}</b>
          <span class="muted one-line" title={site}>
            {paused ? 'Nothing new is remembered' : site}
          </span>
        </p>
        {status?.action && <Button onPress={status.action.run}>{status.action.label}</Button>}
        <Button look={paused ? 'primary' : 'quiet'} onPress={() => updateSettings({ paused: !paused })}>
          {paused ? 'Resume' : 'Pause'}
        </Button>
      </div>
      {(status?.detail || status?.detailAction) && (
        <p class="tab-detail">
          {status.detail && <span class="muted grow">{status.detail}</span>}
          {status.detailAction && (
            <Button look="tinted" onPress={status.detailAction.run}>
              {status.detailAction.label}
            </Button>
          )}
        </p>
      )}
    </section>
  );
}
