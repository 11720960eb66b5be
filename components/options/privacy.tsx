import type { JSX } from 'preact';
import { parseOrigin } from '../../lib/sites/site-rules';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { Notice } from '../parts/messages';
import { settings, updateSettings } from '../state/settings';
import { allow, exclude, treatAsChat, treatAsPages } from '../state/sites';
import { SiteList } from './site-list';

const modes = {
  everywhere: { label: 'Everywhere', hint: 'Except the sites that you exclude and those on the built-in lists.' },
  'allow-list': { label: 'Only on sites that I allow', hint: 'Every other site is left alone.' },
};

function Pausing(): JSX.Element {
  const { agreed, paused } = settings.value;
  if (!agreed) {
    return (
      <Notice>
        Nothing is remembered until you <a href="#welcome">agree on the welcome page</a>.
      </Notice>
    );
  }
  const toggle = (
    <Button look={paused ? 'primary' : 'outlined'} onPress={() => updateSettings({ paused: !paused })}>
      {paused ? 'Resume' : 'Pause'}
    </Button>
  );
  return (
    <Notice action={toggle}>
      {paused ? 'Paused. Nothing new is remembered, and search still works.' : 'Remembering pages and chats.'}
    </Notice>
  );
}

export function PrivacyScreen(): JSX.Element {
  const { mode, allowed, excluded, chatOrigins } = settings.value;
  return (
    <>
      <h1>Privacy</h1>
      <Pausing />
      <Choice
        legend="Where to remember"
        options={modes}
        value={mode}
        onChoose={(chosen) => updateSettings({ mode: chosen })}
      />
      <SiteList
        title="Excluded sites"
        hint="Never remembered. A site includes its subdomains."
        verb="Exclude"
        sites={excluded}
        onAdd={exclude}
      />
      <SiteList
        title="Allowed sites"
        hint={
          mode === 'allow-list'
            ? 'Only these are remembered.'
            : 'Your yes to a messaging or work app, or to one part of an excluded site.'
        }
        verb="Allow"
        sites={allowed}
        onAdd={allow}
      />
      <SiteList
        title="Sites treated as chats"
        hint="Open WebUI, LibreChat or any other chat that is not built in. Messages are remembered there, and pages are not."
        verb="Add"
        sites={chatOrigins}
        onAdd={(typed) => treatAsChat(parseOrigin(typed))}
        onRemove={treatAsPages}
      />
      <section>
        <h2>Built-in rules</h2>
        <dl>
          <dt>Never remembered</dt>
          <dd>
            Banking, health, mail and password sites, even if you allow them. Private windows, temporary chats and
            sign-in pages.
          </dd>
          <dt>Only after a yes</dt>
          <dd>
            Messaging and work apps, such as WhatsApp, Slack and Google Docs, since they hold other people’s words. On
            any site, each page that looks like a patient record, a statement, mail or a list of credentials.
          </dd>
          <dt>Remembered privately</dt>
          <dd>
            Other pages that only you can see, such as your orders, an intranet or your router. You can find them, but
            each leaves only by your click on it.
          </dd>
        </dl>
        <p class="muted">
          The foot of the side panel shows how the current page is treated. There you can say yes to it, forget it
          again, or exclude its site.
        </p>
      </section>
    </>
  );
}
