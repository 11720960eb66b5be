import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { hostName } from '../../lib/core/tools/tool-calls';
import { extensionId, firefoxId } from '../system/extension-ids';
import { commandFile, profileDir } from '../system/folders';
import { launcherName, makePrivateFolder, toolsDir } from './folder';
import { type Family, type Place, placesOn } from './places';

const admitted: Record<Family, object> = {
  chromium: { allowed_origins: [`chrome-extension://${extensionId}/`] },
  firefox: { allowed_extensions: [firefoxId] },
};

const isWindows = process.platform === 'win32';
const launcher = join(toolsDir, launcherName);
const record = join(toolsDir, 'registered.txt');

/** A browser gives its host neither arguments nor the shell's PATH. */
function launcherText(): string {
  const words = [process.execPath, commandFile, 'mcp', 'host', toolsDir];
  if (isWindows)
    return `@echo off\r\nchcp 65001 >nul\r\n${words.map((word) => `"${word.replaceAll('%', '%%')}"`).join(' ')}\r\n`;
  return `#!/bin/sh\nexec ${words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ')}\n`;
}

async function register({ family, at }: Place): Promise<void> {
  const file = isWindows ? join(toolsDir, `${family}.json`) : at;
  const description = 'Lets the tools that you approve use your Throughline memory';
  const manifest = { name: hostName, description, path: launcher, type: 'stdio', ...admitted[family] };
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, `${JSON.stringify(manifest, undefined, 2)}\n`);
  if (isWindows) execFileSync('reg', ['add', at, '/ve', '/t', 'REG_SZ', '/d', file, '/f'], { stdio: 'pipe' });
}

const registered = async (): Promise<string[]> =>
  existsSync(record) ? (await readFile(record, 'utf8')).split('\n').filter(Boolean) : [];

/** The configuration alone goes to stdout, so that it can be saved to a file. */
export async function install(name: string | undefined, profiles: string[]): Promise<void> {
  const missing = profiles.find((folder) => !existsSync(folder));
  if (missing !== undefined) throw new Error(`--profile names "${missing}", but there is no such folder.`);
  const named = profiles.map((folder) => [resolve(folder), 'the profile that you named']);
  const places = placesOn(
    { platform: process.platform, home: homedir(), configHome: process.env.XDG_CONFIG_HOME },
    { [profileDir]: 'the browser that "throughline" starts', ...Object.fromEntries(named) },
  );
  await makePrivateFolder(toolsDir);
  await writeFile(launcher, launcherText());
  await chmod(launcher, 0o700);
  await writeFile(record, [...new Set([...(await registered()), ...places.map(({ at }) => at)])].join('\n'));
  for (const place of places) {
    try {
      await register(place);
      console.error(`Registered with ${place.browser}: ${place.at}`);
    } catch (error) {
      console.error(`Could not register with ${place.browser}: ${(error as Error).message}`);
      process.exitCode = 1;
    }
  }
  const throughline = {
    command: process.execPath,
    args: [commandFile, 'mcp', ...(name ? ['--name', name] : [])],
    env: { THROUGHLINE_KEY: randomBytes(24).toString('base64url') },
  };
  console.error(`
Next:
  1. In the browser, open Throughline's Tools page and press "Switch on".
  2. Add the configuration below to your MCP client. Its key is new: run this command again for each further client.
  3. Have the client use a tool, then approve it on the Tools page.
`);
  console.log(JSON.stringify({ mcpServers: { throughline } }, undefined, 2));
}

export async function uninstall(): Promise<void> {
  const places = await registered();
  for (const at of places) {
    if (isWindows) spawnSync('reg', ['delete', at, '/f']);
    else await rm(at, { force: true });
    console.log(`Removed ${at}`);
  }
  await rm(toolsDir, { recursive: true, force: true });
  console.log(
    places.length > 0 ? 'No tool can reach the browser now. Your memory is untouched.' : 'Nothing was registered.',
  );
}
