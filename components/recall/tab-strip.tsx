import type { JSX } from 'preact';
import type { SensitiveCategory } from '../../lib/privacy/default-sites';
import type { SiteVerdict } from '../../lib/privacy/site-rules';
import { Button } from '../parts/button';
import { useTabVerdict } from '../state/active-tab';
import { settings, updateSettings } from '../state/settings';
import { allow, exclude, removeRule } from '../state/sites';

type Standing = { text: string; action?: { label: string; run(): Promise<void> } };

const categories: Record<SensitiveCategory, string> = {
  banking: 'Banking is never remembered',
  health: 'Health sites are never remembered',
  mail: 'Mail is never remembered',
  passwords: 'Passwords are never remembered',
};

function standingOf(verdict: SiteVerdict): Standing {
  if (verdict.status === 'not-a-web-page') return { text: 'Nothing to remember on this tab' };
  const { site } = verdict;
  const allowing = { label: 'Allow this site', run: () => allow(site) };
  switch (verdict.status) {
    case 'captured':
      return { text: 'Remembering', action: { label: 'Exclude this site', run: () => exclude(site) } };
    case 'excluded':
      // Removing a rule that covers a whole domain would also let its other sites in.
      return {
        text: 'Excluded',
        action: verdict.rule === site ? { ...allowing, run: () => removeRule(site) } : allowing,
      };
    case 'needs-yes':
      return { text: 'Needs your yes', action: allowing };
    case 'not-on-allow-list':
      return { text: 'Not on your list', action: allowing };
    case 'sensitive':
      return { text: categories[verdict.category] };
    case 'sign-in':
      return { text: 'Sign-in pages are never remembered' };
    case 'temporary-chat':
      return { text: 'Temporary chats are never remembered' };
    case 'paused':
    case 'not-agreed':
      return { text: 'Not remembering' };
  }
}

export function TabStrip(): JSX.Element {
  const verdict = useTabVerdict();
  const { paused } = settings.value;
  const standing: Standing | undefined = paused ? { text: 'Paused' } : verdict && standingOf(verdict);
  const site = verdict && 'site' in verdict ? verdict.site : '';
  const remembering = !paused && verdict?.status === 'captured';
  return (
    <section class={remembering ? 'tab-strip remembering' : 'tab-strip'} aria-label="This tab">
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
    </section>
  );
}
