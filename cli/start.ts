import { join } from 'node:path';
import { ensureBrowser } from './browser/find';
import { openWindow } from './browser/window';
import { runDemo } from './demo/tour';
import { withGranted } from './extension/granted';
import { buildDir, dataDir, profileDir } from './system/folders';

function everydayBrowser(extensionDir: string): string {
  const update = extensionDir === buildDir ? 'run "npm run build"' : 'install the new version, run "throughline" once';
  return `
To use Throughline in your everyday Chrome, Edge, Brave or Chromium:
  1. Open chrome://extensions and switch on Developer mode.
  2. Press "Load unpacked" and choose ${extensionDir}
To update it, ${update} and press the reload arrow on its card. Your memory is kept.
Do not press Remove: that erases the memory. Each browser profile has a memory of its own.
`;
}

function hasDisplay(): boolean {
  const { platform, env } = process;
  return platform === 'darwin' || platform === 'win32' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

export async function start(extensionDir: string): Promise<void> {
  if (!hasDisplay()) {
    console.log('There is no display, so here is the demo instead.');
    await runDemo(extensionDir);
    console.log(everydayBrowser(extensionDir));
    return;
  }
  console.log(everydayBrowser(extensionDir));
  const loaded = await withGranted(extensionDir, profileDir, join(dataDir, 'extension-as-granted'));
  const { closed } = await openWindow(ensureBrowser(), profileDir, loaded);
  console.log(`Throughline is open. This browser's profile, and so its memory, stays in ${profileDir}`);
  await closed;
}
