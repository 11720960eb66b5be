import { chmod, mkdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** MCP clients start a server with little of the environment, so this follows from the home folder alone. */
export const toolsDir: string = join(homedir(), '.throughline');

export const launcherName: string = process.platform === 'win32' ? 'host.bat' : 'host.sh';
/** This file is there unless the last host to end was told that tools are off. */
export const onMarker = 'switched-on';

export async function makePrivateFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);
}

/**
 * A socket's path may have only about 100 bytes, so it is given from within its folder, which must be the current one.
 * On Windows the file only names a pipe.
 */
export const addressOf = (socket: string): string =>
  process.platform === 'win32' ? `\\\\.\\pipe\\throughline-${socket}` : `./${socket}`;
