import { expect, type Page } from '@playwright/test';
import { storedSources } from '../../cli/browser/control';
import type { App } from '.';

export async function openSync(app: App): Promise<Page> {
  await app.agree();
  const page = await app.context.newPage();
  await page.goto(app.url('options.html#sync'));
  return page;
}

/** Presses the button, and waits for the end of that round. */
export async function syncNow(app: App, page: Page): Promise<void> {
  await expect.poll(() => app.engine.work.status().then(({ embedded, passages }) => passages - embedded)).toBe(0);
  await page.evaluate(() => {
    const events = new BroadcastChannel('engine-events');
    globalThis.announced = new Promise((heard) => {
      events.onmessage = ({ data }) => data === 'sync' && heard(undefined);
    });
  });
  await page.getByRole('button', { name: 'Sync now' }).click();
  await page.evaluate(() => globalThis.announced);
  // A rename takes its turn after the round.
  await app.engine.sync.renameDevice((await app.engine.sync.status()).own.name);
}

export async function pairingCode(page: Page): Promise<string> {
  await page.getByRole('button', { name: 'Add a device' }).click();
  return page.getByLabel('Pairing code').innerText();
}

export async function join(page: Page, code: string, name: string): Promise<void> {
  await page.getByLabel('I have a code').check();
  await page.getByLabel('Pairing code').fill(code);
  await page.getByLabel('Name of this device').fill(name);
  await page.getByRole('button', { name: 'Pair', exact: true }).click();
}

export const textsOf = async (app: App): Promise<string[]> =>
  (await storedSources(app)).map(({ turns }) => turns[0].text).sort();
