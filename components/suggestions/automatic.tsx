import type { JSX } from 'preact';
import { changeSettings } from '../../lib/protocol/settings/settings';
import { settings } from '../state/settings';
import { attempt } from '../state/toasts';

export function setAutomatic(site: string, isOn: boolean): Promise<void> {
  return changeSettings((stored) => {
    const others = stored.automatic.filter((each) => each !== site);
    return { ...stored, automatic: isOn ? [...others, site] : others };
  });
}

export function AutomaticSwitch({ site }: { site: string }): JSX.Element {
  return (
    <label class="automatic">
      <input
        type="checkbox"
        checked={settings.value.automatic.includes(site)}
        onChange={({ currentTarget: { checked } }) => attempt(() => setAutomatic(site, checked))}
      />
      <span>
        Automatic on {site}
        <small class="muted">Send adds the suggestions by itself, also while this panel is closed.</small>
      </span>
    </label>
  );
}
