import { type Browser, browser } from 'wxt/browser';
import { type FromHost, hostName, type ToHost } from '../../core/tools/tool-calls';
import { isWaiting } from '../../core/tools/tool-client';
import { watchEngine } from '../../platform/channels';
import type { ToolsLink } from '../../protocol/routes';
import { readSettings } from '../../protocol/settings/settings';
import { showToolWaiting } from '../badge';
import { engine } from '../engine';
import { serveTool } from './serve';

export const relinkAlarm = 'relink-tools';
const startMs = 15_000;
const relinkMs = 1_000;

/** An open port keeps the background alive. */
let linked: { tell(message: ToHost): void } | undefined;

async function showWaiting(): Promise<void> {
  const isOpen = linked && (await readSettings()).halted !== 'locked';
  await showToolWaiting(isOpen ? (await engine.tools.clients().catch(() => [])).some(isWaiting) : false);
}

function whyClosed(port: Browser.runtime.Port): ToolsLink {
  // Firefox puts the reason on the port.
  const reason = (browser.runtime.lastError ?? (port as { error?: Error }).error)?.message ?? 'It ended at once.';
  return /not found|no such native/i.test(reason) ? { state: 'unregistered' } : { state: 'failed', reason };
}

/** Resolves once the host listens, or has failed to. */
function connect(): Promise<ToolsLink> {
  return new Promise((resolve) => {
    const port = browser.runtime.connectNative(hostName);
    const stopWatching = watchEngine((event) => event === 'sharing' && void showWaiting());
    let isOpen = true;
    const link = { tell: (message: ToHost): void => void (isOpen && port.postMessage(message)) };
    const giveUp = setTimeout(() => close({ state: 'failed', reason: 'It did not answer.' }), startMs);
    function close(outcome: ToolsLink): void {
      isOpen = false;
      clearTimeout(giveUp);
      stopWatching();
      port.disconnect();
      resolve(outcome);
      if (linked !== link) return;
      linked = undefined;
      setTimeout(linkTools, relinkMs);
    }
    port.onDisconnect.addListener(() => close(whyClosed(port)));
    port.onMessage.addListener(async (message: FromHost): Promise<void> => {
      if (message.type === 'failed') return close({ state: 'failed', reason: message.reason });
      if (message.type === 'call')
        return link.tell({ type: 'reply', id: message.id, reply: await serveTool(message.request) });
      clearTimeout(giveUp);
      linked = link;
      resolve({ state: 'linked' });
    });
  });
}

async function followSettings(): Promise<ToolsLink> {
  const { tools } = await readSettings();
  if (tools && (await browser.permissions.contains({ permissions: ['nativeMessaging'] }))) {
    // Chromium defines `connectNative` only in a background that starts after the permission was granted, so wait for
    // this one to be unloaded. Reloading the extension would be quicker, but can leave an unpacked one disabled.
    if (!browser.runtime.connectNative) return { state: 'resting' };
    return linked ? { state: 'linked' } : connect();
  }
  // The native program exits by itself after recording why.
  linked?.tell({ type: 'off' });
  linked = undefined;
  return { state: 'off' };
}

/** Connects to the native program or disconnects from it, as the settings say. An alarm retries a failed connection. */
export function linkTools(): Promise<ToolsLink> {
  return navigator.locks.request('tools-link', async (): Promise<ToolsLink> => {
    const link = await followSettings().catch(
      (error: Error): ToolsLink => ({ state: 'failed', reason: error.message }),
    );
    if (link.state === 'off' || link.state === 'linked') await browser.alarms.clear(relinkAlarm);
    else await browser.alarms.create(relinkAlarm, { delayInMinutes: 1 });
    void showWaiting();
    return link;
  });
}
