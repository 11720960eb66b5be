import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { installFromDebian, runInstaller } from './debian';

type Environment = Record<string, string | undefined>;

const commands = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'brave-browser',
];

function usualPlaces(env: Environment): string[] {
  if (process.platform === 'darwin') {
    return ['Chromium', 'Google Chrome', 'Microsoft Edge', 'Brave Browser'].flatMap((name) =>
      ['/', homedir()].map((root) => join(root, 'Applications', `${name}.app`, 'Contents', 'MacOS', name)),
    );
  }
  if (process.platform === 'win32') {
    const roots = [env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']].filter((root) => root !== undefined);
    return [
      'Chromium/Application/chrome.exe',
      'Google/Chrome/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
      'BraveSoftware/Brave-Browser/Application/brave.exe',
    ].flatMap((program) => roots.map((root) => join(root, program)));
  }
  return [
    '/usr/bin/chromium',
    '/opt/google/chrome/chrome',
    '/opt/microsoft/msedge/msedge',
    '/opt/brave.com/brave/brave',
  ];
}

function onPath(command: string, env: Environment): string[] {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, command));
}

/** A browser that the user names is never replaced by another. */
export function findBrowser(env: Environment = process.env): string | undefined {
  const named = env.THROUGHLINE_BROWSER;
  if (named) {
    const found = [named, ...onPath(named, env)].find((path) => existsSync(path));
    if (!found) throw new Error(`THROUGHLINE_BROWSER is "${named}", which is neither a file nor on the PATH.`);
    return found;
  }
  return [...commands.flatMap((name) => onPath(name, env)), ...usualPlaces(env), chromium.executablePath()].find(
    (path) => existsSync(path),
  );
}

function installDebianPackage(): string | undefined {
  installFromDebian('chromium', 'fonts-liberation');
  return findBrowser();
}

function installPlaywrightBuild(): string | undefined {
  console.error("No browser was found. Downloading Playwright's Chromium.");
  const cli = join(createRequire(import.meta.url).resolve('playwright-core/package.json'), '..', 'cli.js');
  const systemLibraries = process.getuid?.() === 0 ? ['--with-deps'] : [];
  runInstaller(process.execPath, cli, 'install', '--no-shell', ...systemLibraries, 'chromium');
  return findBrowser();
}

/** The path of a Chromium-family browser, which is installed first if the machine has none. */
export function ensureBrowser(): string {
  const browser = findBrowser() ?? installDebianPackage() ?? installPlaywrightBuild();
  if (browser) return browser;
  throw new Error(
    'No Chromium-family browser was found, and none could be installed.\n' +
      'Install Chromium, Chrome, Edge or Brave (on Debian: sudo apt-get install chromium) and run the command again.\n' +
      'If you have one in an unusual place, set THROUGHLINE_BROWSER to the path of its program.',
  );
}
