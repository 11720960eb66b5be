import * as v from 'valibot';
import { redactSecrets, redactUrl } from '../../privacy/redact';
import { Capture, limits } from '../capture';
import { withoutBlocks } from '../context/echo';
import { cleanUrl } from './identity';

const cleanText = (text: string): string => redactSecrets(text.toWellFormed().replace(/\r\n?/g, '\n').trim());
/** A message that was nothing but inserted context keeps its place in the chat. */
const ownText = (text: string): string => withoutBlocks(cleanText(text)) || '[Throughline]';
const ownPage = (text: string): string => text.trim() && ownText(text);
const cleanAddress = (url: string): string => redactUrl(cleanUrl(url));

function cleaned(capture: Capture): Capture {
  if (capture.kind === 'note') return { ...capture, text: ownText(capture.text) };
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

/** Checks a capture and takes out secrets and inserted context. Nothing is stored that has not been through here. */
export function admit(input: Capture): Capture {
  const parsed = v.safeParse(Capture, input);
  if (!parsed.success) throw new Error(`This cannot be remembered. ${parsed.issues[0].message}`);
  const capture = cleaned(parsed.output);
  if ('lead' in capture && capture.lead?.search)
    capture.lead.search = cleanText(capture.lead.search).slice(0, limits.searchLength);
  return capture;
}
