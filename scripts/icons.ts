import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { ensureBrowser } from '../cli/browser/find';
import { projectDir } from '../cli/system/folders';
import { runCommand } from '../cli/system/run-command';

// A manifest cannot name an SVG, so the PNGs are committed. Run `npm run icons` after changing icon.svg.
await runCommand(async () => {
  const folder = join(projectDir, 'public', 'icon');
  const svg = await readFile(join(folder, 'icon.svg'), 'utf8');
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  try {
    const page = await browser.newPage();
    await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
    for (const size of [16, 32, 48, 128]) {
      await page.setViewportSize({ width: size, height: size });
      await page.screenshot({ path: join(folder, `${size}.png`), omitBackground: true });
    }
  } finally {
    await browser.close();
  }
});
