import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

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

function installDebianPackage(): string | undefined {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  console.error("Firefox was not found. Installing Debian's firefox-esr package.");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const install = 'apt-get update && apt-get install -y --no-install-recommends firefox-esr';
  spawnSync('sh', ['-c', install], { stdio: ['ignore', 2, 2], env });
  return findFirefox();
}

/** The path of Firefox, which is installed first if the machine has none. */
export function ensureFirefox(): string {
  const firefox = findFirefox() ?? installDebianPackage();
  if (firefox) return firefox;
  throw new Error(
    'Firefox was not found, and could not be installed.\n' +
      'Install version 153 or later (on Debian: sudo apt-get install firefox-esr), or set THROUGHLINE_FIREFOX to the path of its program.',
  );
}
