import { join } from 'node:path';
import { ensureBrowser } from './browser/find';
import { openWindow } from './browser/window';
import { runCommand } from './command';
import { runDemo } from './demo/tour';
import { buildDir, dataDir } from './folders';

const profileDir = join(dataDir, 'profile');

const everydayBrowser = `
To use Throughline in your everyday Chrome, Edge, Brave or Chromium:
  1. Open chrome://extensions and switch on Developer mode.
  2. Press "Load unpacked" and choose ${buildDir}
To update it, run "npm run build" and press the reload arrow on its card. Your memory is kept.
Do not press Remove: that erases the memory. Each browser profile has a memory of its own.
`;

function hasDisplay(): boolean {
  const { platform, env } = process;
  return platform === 'darwin' || platform === 'win32' || Boolean(env.DISPLAY || env.WAYLAND_DISPLAY);
}

await runCommand(async () => {
  if (!hasDisplay()) {
    console.log('There is no display, so here is the demo instead.');
    await runDemo();
    console.log(everydayBrowser);
    return;
  }
  console.log(everydayBrowser);
  const { closed } = await openWindow(ensureBrowser(), profileDir, buildDir);
  console.log(`Throughline is open. This browser's profile, and so its memory, stays in ${profileDir}`);
  await closed;
});
