import { join } from 'node:path';
import { build } from 'wxt';
import { bundleCommand } from './assets/command';
import { deriveFirefoxBuild, firefoxBuildDir } from './assets/firefox';
import { preparePublicAssets } from './assets/public-assets';
import { runCommand } from './command';
import { buildDir, projectDir } from './folders';

await runCommand(async () => {
  await preparePublicAssets(join(projectDir, 'public'));
  await build({ root: projectDir });
  await deriveFirefoxBuild(buildDir, firefoxBuildDir);
  await bundleCommand();
});
