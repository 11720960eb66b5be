import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { firefoxBuildDir } from './assets/firefox';
import { zipForStore } from './assets/store-zip';
import { runCommand } from './command';
import { buildDir, projectDir } from './folders';

await runCommand(async () => {
  const { version } = JSON.parse(await readFile(join(buildDir, 'manifest.json'), 'utf8'));
  const fileFor = (name: string): string => join(dirname(buildDir), `throughline-${version}-${name}.zip`);
  for (const [name, folder] of Object.entries({ chrome: buildDir, firefox: firefoxBuildDir })) {
    await zipForStore(folder, fileFor(name));
    console.log(fileFor(name));
  }
  // A reviewer builds from that very archive, which is no repository.
  if (!existsSync(join(projectDir, '.git'))) return;
  execFileSync('git', ['archive', '--output', fileFor('sources'), 'HEAD'], { cwd: projectDir });
  console.log(fileFor('sources'));
});
