import { browser } from 'wxt/browser';

/** Keeps a quotation in RAM until the browser quits, so that an address, which reaches the history, need not hold it. */
export async function holdQuote(quote: string): Promise<string> {
  const ticket = crypto.randomUUID();
  await browser.storage.session.set({ [`quote:${ticket}`]: quote });
  return ticket;
}

/** '' for a ticket from before the browser started. */
export async function heldQuote(ticket: string): Promise<string> {
  const key = `quote:${ticket}`;
  return (await browser.storage.session.get<Record<string, string>>(key))[key] ?? '';
}
