import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { join } from 'node:path';
import { switchedOff, type ToolReply, type ToolRequest } from '../../lib/core/tools/tool-calls';
import { addressOf, launcherName, onMarker, toolsDir } from './folder';
import { frameOf, largestReply, messagesIn } from './frames';

/** Clients commonly give up after a minute, and would then show no reason. */
const answerSeconds = 50;

/** Nothing where the socket has outlived its host. */
async function askAt(name: string, request: ToolRequest, signal: AbortSignal): Promise<ToolReply | undefined> {
  const socket = connect({ path: addressOf(name), signal });
  try {
    await once(socket, 'connect');
    socket.write(frameOf(request));
    for await (const reply of messagesIn(socket, largestReply)) return reply as ToolReply;
    return { error: 'The browser closed, or tools were switched off, before Throughline answered.' };
  } catch (error) {
    if (signal.aborted) return { error: `Throughline did not answer within ${answerSeconds} seconds. Try again.` };
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== 'ECONNREFUSED' && code !== 'ENOENT') return { error: `The browser could not be reached: ${message}.` };
    await rm(name, { force: true });
    return undefined;
  } finally {
    socket.destroy();
  }
}

/** Each open browser profile has a memory of its own. Of those that let the caller in, the longest open answers. */
export async function askBrowser(request: ToolRequest): Promise<ToolReply> {
  if (!existsSync(join(toolsDir, launcherName)))
    return { error: 'Throughline is not connected to a browser yet. The user must run "throughline mcp install".' };
  process.chdir(toolsDir);
  const signal = AbortSignal.timeout(answerSeconds * 1_000);
  const refusals = new Set<string>();
  for (const name of (await readdir('.')).filter((each) => each.endsWith('.sock')).sort()) {
    const reply = await askAt(name, request, signal);
    if (reply && 'error' in reply && reply.isTurnedAway) refusals.add(reply.error);
    else if (reply) return reply;
  }
  if (refusals.size > 0) return { error: [...refusals].join('\nIn another browser profile: ') };
  if (!existsSync(onMarker)) return { error: `${switchedOff} If they are on there, the browser is not open.` };
  return { error: 'The browser is closed. Ask the user to open the browser that has Throughline, then try again.' };
}
