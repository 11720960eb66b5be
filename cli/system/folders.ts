import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function packageAround(path: string): string {
  const folder = dirname(path);
  return folder === path || existsSync(join(folder, 'package.json')) ? folder : packageAround(folder);
}

/** The checkout, or the installed package. */
export const projectDir: string = packageAround(fileURLToPath(import.meta.url));
export const buildDir: string = join(projectDir, '.output', 'chrome-mv3');
export const commandFile: string = join(projectDir, 'dist', 'throughline.js');
export const packedExtensionDir: string = join(projectDir, 'dist', 'extension');

const { env, platform } = process;

function userDir(linux: string, macOs: string, windows: string): string {
  if (platform === 'win32')
    return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'throughline', windows);
  return join(platform === 'darwin' ? join(homedir(), 'Library', macOs) : linux, 'throughline');
}

/** Safe to delete: whatever is here is downloaded again. */
export const cacheDir: string = userDir(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'Caches', 'Cache');

/** Holds the user's memory, so it lies outside the checkout. */
export const dataDir: string = userDir(
  env.XDG_DATA_HOME || join(homedir(), '.local', 'share'),
  'Application Support',
  'Data',
);

export const profileDir: string = join(dataDir, 'profile');
