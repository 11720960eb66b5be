// npm runs this before it packs, also for an install from git. It is plain JavaScript, as nothing may be installed yet.
import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env, execPath, platform } = process;
const here = realpathSync('.');
const isHere = (/** @type {string | undefined} */ path) =>
  Boolean(path && existsSync(path) && realpathSync(path) === here);
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';

/** To prepare a clone, npm runs an install in it first, and calls this script again to pack it. */
const isPreparingClone = Boolean(env._PACOTE_NO_PREPARE_) && isHere(env.npm_config_local_prefix);
const isCheckoutInstall =
  !isGlobal &&
  isHere(env.npm_config_local_prefix) &&
  !['pack', 'publish', 'run', 'run-script'].includes(env.npm_command ?? '');

/**
 * That first install inherits --global, so it links the temporary clone where the package is to go. The package would be
 * unpacked through the link, and deleted with the clone. The link also replaces the dependencies that were already there,
 * which is why package.json bundles them.
 */
function unlinkClone() {
  const place = join(
    env.npm_config_global_prefix ?? '',
    platform === 'win32' ? '' : 'lib',
    'node_modules',
    'throughline',
  );
  if (!/git-clone/.test(here) || !isHere(place) || !lstatSync(place).isSymbolicLink()) return;
  unlinkSync(place);
  mkdirSync(place);
}

/** On stderr, since `npm pack` answers on stdout. */
function run(/** @type {string[]} */ ...args) {
  execFileSync(execPath, args, { stdio: ['ignore', 2, 2] });
}

if (!isPreparingClone && !isCheckoutInstall) {
  if (isGlobal) unlinkClone();
  if (!existsSync('node_modules/wxt')) {
    const locally = ['--global=false', '--location=project', '--prefix=.', '--dry-run=false'];
    run(env.npm_execpath ?? '', 'ci', ...locally, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
  }
  run('--import', 'tsx', 'scripts/pack.ts');
}
