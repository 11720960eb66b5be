import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { isWaiting } from '../../lib/core/tools/tool-client';
import type { ToolsLink } from '../../lib/protocol/routes';
import { send } from '../../lib/protocol/send';
import { Button } from '../parts/button';
import { LoadFailure, Loading, Notice } from '../parts/messages';
import { useLive } from '../state/live';
import { settings, updateSettings } from '../state/settings';
import { useSharingRules } from '../state/sharing';
import { Client } from './client';
import { useToolClients } from './use-clients';
import './tools.css';

const lookEveryMs = 2_000;
/** The browser ends a background that has had nothing to do for 30 seconds. */
const restMs = 35_000;

async function switchOn(): Promise<void> {
  if (!(await browser.permissions.request({ permissions: ['nativeMessaging'] })))
    throw new Error('Throughline needs your yes to talk to programs on this computer.');
  await updateSettings({ tools: true });
}

function LinkState({ link }: { link: ToolsLink | undefined }): JSX.Element {
  if (link?.state === 'linked') return <p class="done">Ready for tools.</p>;
  if (link?.state === 'resting')
    return (
      <Notice>
        The new permission takes effect once the browser has been left alone for about 40 seconds, or restarted.
        Meanwhile, run <code>throughline mcp install</code> in a terminal if you have not yet.
      </Notice>
    );
  if (link?.state === 'unregistered')
    return (
      <Notice>
        One step is left. Run <code>throughline mcp install</code> in a terminal. It connects this browser, and prints
        what to paste into your tool.
      </Notice>
    );
  if (link?.state === 'failed')
    return (
      <Notice warning>
        The <code>throughline</code> command did not start. {link.reason} Run <code>throughline mcp install</code>{' '}
        again.
      </Notice>
    );
  if (link?.state === 'off')
    return <Notice warning>The browser’s permission is gone. Switch tools off and on again.</Notice>;
  return <p class="muted">Connecting…</p>;
}

function Link(): JSX.Element {
  const { value: link, refresh } = useLive(undefined, () => send('linkTools', {}));
  const waitMs = link?.state === 'resting' ? restMs : lookEveryMs;
  // Nothing tells the browser when the command has been run.
  useEffect(() => {
    const timer = setInterval(refresh, waitMs);
    return () => clearInterval(timer);
  }, [refresh, waitMs]);
  return <LinkState link={link} />;
}

function Clients(): JSX.Element | null {
  const { value: clients, failure, refresh } = useToolClients();
  const { value: rules } = useSharingRules();
  if (failure) return <LoadFailure reason={failure} onRetry={refresh} />;
  if (!clients || !rules) return <Loading />;
  if (clients.length === 0 && !settings.value.tools) return null;
  return (
    <section aria-label="Your tools">
      <h2>Your tools</h2>
      <p class="muted">
        {clients.length === 0 && 'None has asked yet. A tool appears here when it first tries to use your memory. '}
        What a tool receives is listed under <a href="#activity">Activity</a>. It may pass that on to its own servers.
      </p>
      {clients
        .toSorted((a, b) => Number(isWaiting(b)) - Number(isWaiting(a)))
        .map((client) => (
          <Client key={client.id} client={client} spaces={rules.spaces} />
        ))}
    </section>
  );
}

export function ToolsScreen(): JSX.Element {
  const { tools } = settings.value;
  return (
    <>
      <hgroup>
        <h1>Tools</h1>
        <p class="muted">
          Let AI programs on this computer, such as an editor or a desktop assistant, use your memory through MCP. Each
          gets nothing until you approve it here.
        </p>
      </hgroup>
      <section class="box" aria-label="Connection">
        <div class="row">
          <h2 class="grow">Tools are {tools ? 'on' : 'off'}</h2>
          <Button
            look={tools ? 'outlined' : 'primary'}
            onPress={tools ? () => updateSettings({ tools: false }) : switchOn}
          >
            Switch {tools ? 'off' : 'on'}
          </Button>
        </div>
        {tools && (
          <div aria-live="polite">
            <Link />
          </div>
        )}
      </section>
      <Clients />
    </>
  );
}
