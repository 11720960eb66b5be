import { join } from 'node:path';
import { build } from 'wxt';
import { buildDir, projectDir } from '../cli/system/folders';
import { runCommand } from '../cli/system/run-command';
import { bundleCommand } from './assets/command';
import { deriveFirefoxBuild, firefoxBuildDir } from './assets/firefox';
import { preparePublicAssets } from './assets/public-assets';

await runCommand(async () => {
  await preparePublicAssets(join(projectDir, 'public'));
  await build({ root: projectDir });
  await deriveFirefoxBuild(buildDir, firefoxBuildDir);
  await bundleCommand();
});
