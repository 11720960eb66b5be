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
function findFirefox(): string | undefined {
  const named = process.env.THROUGHLINE_FIREFOX;
  if (named && !existsSync(named)) throw new Error(`THROUGHLINE_FIREFOX is "${named}", which is not a file.`);
  return named || usualPlaces.find((path) => existsSync(path));
}

/** The path of Firefox, which is installed first if the machine has none. */
export function ensureFirefox(): string {
  if (!findFirefox()) installFromDebian('firefox-esr');
  const firefox = findFirefox();
  if (firefox) return firefox;
  throw new Error(
    'Firefox was not found, and could not be installed.\n' +
      'Install version 153 or later (on Debian: sudo apt-get install firefox-esr), or set THROUGHLINE_FIREFOX to the path of its program.',
  );
}
