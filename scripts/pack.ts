import { rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { build } from 'wxt';
import { packedExtensionDir, projectDir } from '../cli/system/folders';
import { runCommand } from '../cli/system/run-command';
import { bundleCommand } from './assets/command';
import { prepareRuntime } from './assets/public-assets';

// What the npm package holds: the command, and the extension without its models, which are fetched at first start.
await runCommand(async () => {
  await bundleCommand();
  await prepareRuntime(join(projectDir, 'public'));
  await build({ root: projectDir, outDir: dirname(packedExtensionDir), outDirTemplate: basename(packedExtensionDir) });
  await rm(join(packedExtensionDir, 'models'), { recursive: true, force: true });
});
