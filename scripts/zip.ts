import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buildDir, projectDir } from '../cli/system/folders';
import { runCommand } from '../cli/system/run-command';
import { firefoxBuildDir } from './assets/firefox';
import { zipForStore } from './assets/store-zip';

await runCommand(async () => {
  const { version } = JSON.parse(await readFile(join(buildDir, 'manifest.json'), 'utf8'));
  const fileFor = (name: string): string => join(dirname(buildDir), `throughline-${version}-${name}.zip`);
  for (const [name, folder] of Object.entries({ chrome: buildDir, firefox: firefoxBuildDir })) {
    await zipForStore(folder, fileFor(name));
    console.log(fileFor(name));
  }
  // A reviewer builds from that very archive, which is no repository.
  if (!existsSync(join(projectDir, '.git'))) return;
  const git = (...args: string[]): string => execFileSync('git', args, { cwd: projectDir, encoding: 'utf8' });
  git('archive', '--output', fileFor('sources'), 'HEAD');
  console.log(fileFor('sources'));
  if (git('status', '--porcelain'))
    console.error('There are uncommitted changes. The packages hold them, but the sources do not.');
});
