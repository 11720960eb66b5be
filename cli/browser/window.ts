import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Readable, Writable } from 'node:stream';
import { type DevTools, loadExtension } from './load-extension';

type Reply = { result?: unknown; error?: { message: string } };

async function* repliesFrom(pipe: Readable): AsyncGenerator<Reply, undefined> {
  let pending = '';
  for await (const chunk of pipe.setEncoding('utf8')) {
    const messages = (pending + chunk).split('\0');
    pending = messages.pop() ?? '';
    for (const message of messages) yield JSON.parse(message);
  }
}

/**
 * Opens a browser window for a person to use, with the extension loaded. Playwright is no use for that: it dismisses
 * dialogs, diverts downloads and stores passwords unencrypted. `closed` resolves when the person quits the browser.
 */
export async function openWindow(
  program: string,
  profileDir: string,
  extensionDir: string,
): Promise<{ closed: Promise<void> }> {
  const isUsedProfile = existsSync(profileDir);
  const args = [
    `--user-data-dir=${profileDir}`,
    '--remote-debugging-pipe',
    '--enable-unsafe-extension-debugging',
    // The pipe alone sets `navigator.webdriver`, and sign-in pages then turn the person away.
    '--disable-blink-features=AutomationControlled',
    '--no-first-run',
    '--no-default-browser-check',
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  const child = spawn(program, args, { stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'] });
  let log = '';
  const record = (text: unknown): void => {
    log = `${log}${text}`.slice(-1_500);
  };
  child.on('error', record);
  child.stderr?.on('data', record);
  const closed = new Promise<void>((resolve) => child.on('close', () => resolve()));
  const commands = (child.stdio[3] as Writable).on('error', record);
  const replies = repliesFrom(child.stdio[4] as Readable);

  let sent = 0;

  async function send(method: string, params: unknown): Promise<unknown> {
    commands.write(`${JSON.stringify({ id: ++sent, method, params })}\0`);
    const { value: reply } = await replies.next().catch(() => ({ value: undefined }));
    if (!reply)
      throw new Error(
        `${program} closed at once. If a window that Throughline started is open, quit it first.\n${log}`,
      );
    if (reply.error)
      throw new Error(
        `${program} refused ${method}: ${reply.error.message}. Update it, or load the extension by hand.`,
      );
    return reply.result;
  }

  const devTools = { send } as DevTools;
  try {
    await loadExtension(devTools, extensionDir);
    // That ran the service worker which the profile cached from an earlier build. Reloading replaces it.
    if (isUsedProfile) await loadExtension(devTools, extensionDir);
  } catch (error) {
    child.kill();
    throw error;
  }
  return { closed };
}
