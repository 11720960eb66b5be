import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import type { FromHost, ToHost } from '../../lib/core/tools/tool-calls';
import { addressOf, makePrivateFolder, onMarker } from './folder';
import { frameOf, largestReply, largestRequest, messagesIn } from './frames';

const lookEveryMs = 1_000;

const tell = (message: FromHost): boolean => process.stdout.write(frameOf(message));

/** What the browser starts. It passes calls from a socket to the extension and replies back, until the browser lets go. */
export async function runHost(folder: string): Promise<never> {
  const callers = new Map<number, Socket>();
  let calls = 0;
  async function relay(socket: Socket): Promise<void> {
    const id = ++calls;
    callers.set(id, socket);
    socket.on('error', () => undefined).on('close', () => callers.delete(id));
    try {
      const { value: request, done } = await messagesIn(
        socket.iterator({ destroyOnReturn: false }),
        largestRequest,
      ).next();
      const call: FromHost = { type: 'call', id, request };
      if (done) socket.end();
      else if (frameOf(call).length > largestRequest) throw new Error('It is too large.');
      else tell(call);
    } catch (error) {
      socket.end(frameOf({ error: `The call could not be read. ${(error as Error).message}` }));
    }
  }

  const name = `${Date.now()}-${randomUUID()}.sock`;
  try {
    await makePrivateFolder(folder);
    process.chdir(folder);
    await once(createServer(relay).listen(addressOf(name)), 'listening');
    if (process.platform === 'win32') writeFileSync(name, '');
    writeFileSync(onMarker, '');
  } catch (error) {
    tell({ type: 'failed', reason: `It could not listen in ${folder}: ${(error as Error).message}.` });
    process.exit(1);
  }

  let isOff = false;
  process.on('exit', () => {
    if (!existsSync(name)) return;
    rmSync(name);
    if (isOff) rmSync(onMarker, { force: true });
    else writeFileSync(onMarker, '');
  });
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => process.exit());
  // Uninstalling takes the socket away, and the browser must not go on believing that it can be reached.
  setInterval(() => existsSync(name) || process.exit(), lookEveryMs);
  tell({ type: 'ready' });
  for await (const message of messagesIn(process.stdin, largestReply) as AsyncIterable<ToHost>) {
    isOff = message.type === 'off';
    if (message.type === 'off') break;
    callers.get(message.id)?.end(frameOf(message.reply));
  }
  process.exit();
}
