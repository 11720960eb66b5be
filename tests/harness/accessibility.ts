import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type { AxeResults } from 'axe-core';

/** In light and dark at 320 px: axe finds nothing serious, and nothing is wider than the page. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(await readFile(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  await page.setViewportSize({ width: 320, height: 640 });
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
    });
    const { violations } = await page.evaluate<AxeResults>('axe.run({ preload: false })');
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`))).toEqual([]);
  }
  const overflowing = await page.evaluate(() =>
    [...document.querySelectorAll('html, main')]
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.tagName),
  );
  expect(overflowing).toEqual([]);
}
