import { join } from 'node:path';
import { build } from 'wxt';
import { bundleCommand } from './assets/command';
import { preparePublicAssets } from './assets/public-assets';
import { runCommand } from './command';
import { projectDir } from './folders';

await runCommand(async () => {
  await preparePublicAssets(join(projectDir, 'public'));
  await build({ root: projectDir });
  await bundleCommand();
});
