import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { hostName } from '../../lib/core/tools/tool-calls';

export type Family = 'chromium' | 'firefox';
/** Where a browser looks for the host's manifest: a file, or on Windows a registry key that names one. */
export type Place = { browser: string; family: Family; at: string };
type Machine = { platform: string; home: string; configHome?: string };

/** By browser: its data folder on Linux and on macOS, for each of its channels. */
const chromiums: Record<string, { linux: string[]; darwin: string[] }> = {
  Chrome: {
    linux: ['', '-beta', '-unstable', '-canary', '-for-testing'].map((channel) => `google-chrome${channel}`),
    darwin: ['', ' Beta', ' Dev', ' Canary', ' for Testing'].map((channel) => `Google/Chrome${channel}`),
  },
  Chromium: { linux: ['chromium'], darwin: ['Chromium'] },
  Edge: {
    linux: ['', '-beta', '-dev'].map((channel) => `microsoft-edge${channel}`),
    darwin: ['', ' Beta', ' Dev', ' Canary'].map((channel) => `Microsoft Edge${channel}`),
  },
  Brave: {
    linux: ['', '-Beta', '-Nightly'].map((channel) => `BraveSoftware/Brave-Browser${channel}`),
    darwin: ['', '-Beta', '-Nightly'].map((channel) => `BraveSoftware/Brave-Browser${channel}`),
  },
  Vivaldi: { linux: ['vivaldi'], darwin: ['Vivaldi'] },
};

const registryKeys: [browser: string, family: Family, vendor: string][] = [
  ['Chrome, Brave and Vivaldi', 'chromium', 'Google\\Chrome'],
  ['Chromium', 'chromium', 'Chromium'],
  ['Edge', 'chromium', 'Microsoft\\Edge'],
  ['Firefox', 'firefox', 'Mozilla'],
];

const inProfile = (browser: string, folder: string): Place => ({
  browser,
  family: 'chromium',
  at: join(folder, 'NativeMessagingHosts', `${hostName}.json`),
});

/** The places of the browsers that have been run, and of `profiles`. On Windows one key serves all of a browser's profiles. */
export function placesOn({ platform, home, configHome }: Machine, profiles: Record<string, string>): Place[] {
  if (platform === 'win32')
    return registryKeys.map(([browser, family, vendor]) => ({
      browser,
      family,
      at: `HKCU\\Software\\${vendor}\\NativeMessagingHosts\\${hostName}`,
    }));
  const isMac = platform === 'darwin';
  const root = isMac ? join(home, 'Library', 'Application Support') : configHome || join(home, '.config');
  const places = Object.entries(chromiums).flatMap(([browser, { linux, darwin }]) =>
    (isMac ? darwin : linux)
      .filter((folder) => existsSync(join(root, folder)))
      // On macOS, Brave looks in Chrome's folder.
      .map((folder) => inProfile(browser, join(root, isMac && browser === 'Brave' ? 'Google/Chrome' : folder))),
  );
  const signsOfFirefox = isMac ? [join(root, 'Firefox')] : [join(home, '.mozilla'), join(root, 'mozilla')];
  const hosts = isMac
    ? join(root, 'Mozilla', 'NativeMessagingHosts')
    : join(home, '.mozilla', 'native-messaging-hosts');
  if (signsOfFirefox.some((folder) => existsSync(folder)))
    places.push({ browser: 'Firefox', family: 'firefox', at: join(hosts, `${hostName}.json`) });
  return [...places, ...Object.entries(profiles).map(([folder, name]) => inProfile(name, folder))];
}
