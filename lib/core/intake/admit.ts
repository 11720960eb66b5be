import * as v from 'valibot';
import { Capture } from '../capture';
import { captureLimits } from '../capture-limits';
import { redactSecrets, redactUrl } from '../redaction/redact';
import { withoutBlocks } from '../suggestions/without-blocks';
import { cleanUrl, digestOf } from './identity';

const cleanText = (text: string): string => redactSecrets(text.toWellFormed().replace(/\r\n?/g, '\n').trim());
/**
 * Cleans text and removes inserted suggestions. A message with nothing else becomes a placeholder, to keep its place in
 * the chat.
 */
export const ownText = (text: string): string => withoutBlocks(cleanText(text)) || '[Throughline]';
const ownPage = (text: string): string => text.trim() && ownText(text);
const cleanAddress = (url: string): string => redactUrl(cleanUrl(url));

function cleaned(capture: Capture): Capture {
  if (capture.kind === 'note') return { ...capture, text: ownText(capture.text) };
  if (capture.kind === 'paused') return capture;
  if (capture.kind === 'reading') return { ...capture, url: cleanAddress(capture.url) };
  const title = withoutBlocks(cleanText(capture.title));
  switch (capture.kind) {
    case 'page':
    case 'selection':
      return { ...capture, title, url: cleanAddress(capture.url), text: ownText(capture.text) };
    case 'link':
      return { ...capture, title, url: cleanAddress(capture.url), description: cleanText(capture.description ?? '') };
    case 'document':
      return { ...capture, title, url: capture.url && cleanAddress(capture.url), pages: capture.pages.map(ownPage) };
    case 'chat': {
      const turns = capture.turns.map((turn) => ({ ...turn, text: ownText(turn.text) }));
      return { ...capture, title, url: capture.url && cleanAddress(capture.url), turns };
    }
  }
}

/** A capture that may be stored, and the identity of its source. */
export type AdmittedCapture = Capture & { digest: string };

/**
 * The digest of a capture's source. Pass the unredacted `url`: addresses that differ only in a redacted part are
 * different pages.
 */
export function identityOf(capture: Capture, url?: string): Promise<string> {
  return digestOf(url && 'url' in capture ? { ...capture, url } : capture);
}

/** Validates a capture and removes secrets and inserted suggestions. Everything that is stored passes through here. */
export async function admit(input: Capture): Promise<AdmittedCapture> {
  const parsed = v.safeParse(Capture, input);
  if (!parsed.success) throw new Error(`This cannot be remembered. ${parsed.issues[0].message}`);
  const capture = cleaned(parsed.output);
  if ('lead' in capture && capture.lead?.search)
    capture.lead.search = cleanText(capture.lead.search).slice(0, captureLimits.searchLength);
  return { ...capture, digest: await identityOf(capture, 'url' in input ? input.url : undefined) };
}
