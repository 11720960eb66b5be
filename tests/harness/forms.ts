import type { Page } from '@playwright/test';

/** Fills the fields of the form that `verb` names, in order, and sends it. */
export async function submit(page: Page, verb: string, fields: string[] = []): Promise<void> {
  const form = page.getByRole('form', { name: verb, exact: true });
  for (const [at, text] of fields.entries()) await form.locator('input').nth(at).fill(text);
  await form.getByRole('button', { name: verb, exact: true }).click();
}

/** The path of the file that `act` downloads. */
export async function downloaded(page: Page, act: () => Promise<unknown>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return download.path();
}
