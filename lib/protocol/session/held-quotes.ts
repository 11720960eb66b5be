import { browserSettingsById } from '../../platform/browser-setting';

const quotes = browserSettingsById<string, string>('session', 'quote', '');

/** Keeps a quotation in RAM until the browser quits, so that an address, which reaches the history, need not hold it. */
export async function holdQuote(quote: string): Promise<string> {
  const ticket = crypto.randomUUID();
  await quotes.of(ticket).write(quote);
  return ticket;
}

/** '' for a ticket from before the browser started. */
export const heldQuote = (ticket: string): Promise<string> => quotes.of(ticket).read();
