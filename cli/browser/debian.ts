import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Its output goes to stderr. Whether it worked shows when the browser is looked for again. */
export function runInstaller(command: string, ...args: string[]): void {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, args, { stdio: ['ignore', 2, 2], env });
}

/** Does nothing except as root on Debian itself. Ubuntu's browser packages are only stubs that install a snap. */
export function installFromDebian(browser: string, ...others: string[]): void {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version') || existsSync('/etc/lsb-release')) return;
  console.error(`The browser was not found. Installing Debian's ${browser} package.`);
  runInstaller('apt-get', 'update');
  runInstaller('apt-get', 'install', '-y', '--no-install-recommends', browser, ...others);
}
