import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { installFromDebian } from '../../cli/browser/debian';

const usualPlaces = [
  '/usr/bin/firefox-esr',
  '/usr/bin/firefox',
  '/usr/local/bin/firefox',
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/** A Firefox that the user names is never replaced by another. */
export function findFirefox(): string | undefined {
  const named = process.env.THROUGHLINE_FIREFOX;
  if (named && !existsSync(named)) throw new Error(`THROUGHLINE_FIREFOX is "${named}", which is not a file.`);
  return named || usualPlaces.find((path) => existsSync(path));
}

/** The major version of Firefox, or 0 without one. Where it can be, a missing one is installed first. */
export function firefoxVersion(): number {
  if (!findFirefox()) installFromDebian('firefox-esr');
  const firefox = findFirefox();
  const answer = firefox ? spawnSync(firefox, ['--version'], { encoding: 'utf8' }).stdout : '';
  return Number(/Firefox (\d+)/.exec(answer)?.[1] ?? 0);
}
