import { type Claim, longestValue } from '../../core/fact';
import { redactSecrets } from '../../core/redaction/redact';
import { slots } from '../../core/slots';
import { encodingOf } from '../input/text';
import { readCv } from './cv';
import { readVCards } from './vcard';

const largestMb = 10;
const mostCards = 1_000;
const mostClaims = 100;
const longestCv = 100_000;

/** Drops values that are empty, too long, repeated or secret, and keeps only the first for a single-valued slot. */
function tidied(claims: Claim[]): Claim[] {
  const kept = new Map<string, Claim>();
  for (const claim of claims) {
    const value = claim.value.replace(/[\s\p{Cc}]+/gu, ' ').trim();
    const key = `${claim.subject} ${claim.slot} ${slots[claim.slot].single ? '' : value.toLowerCase()}`;
    if (value && value.length <= longestValue && !kept.has(key) && redactSecrets(value) === value)
      kept.set(key, { ...claim, value });
  }
  return [...kept.values()].slice(0, mostClaims);
}

async function peopleIn(bytes: Uint8Array): Promise<Claim[][]> {
  const text = new TextDecoder(encodingOf(bytes.subarray(0, longestCv))).decode(bytes.subarray(0, longestCv));
  if (text.startsWith('%PDF-')) {
    const { pages } = await (await import('../../documents/pdf')).readPdf(bytes, undefined, { keepsLines: true });
    return [readCv(pages.join('\n').slice(0, longestCv))];
  }
  if (/^BEGIN:VCARD/im.test(text)) return readVCards(bytes);
  if (text.includes('\0') || /^(?:PK|\{\\rtf)/.test(text))
    throw new Error('This is not a vCard, a PDF or plain text. Save a Word document as PDF first.');
  return [readCv(text)];
}

/** The facts about each person in a vCard, or about the writer of a CV. Throws a sentence for the user. */
export async function readProfileFile(file: Blob): Promise<Claim[][]> {
  if (file.size === 0) throw new Error('This file is empty.');
  if (file.size > largestMb * 1e6) throw new Error(`This file is larger than ${largestMb} MB.`);
  const people = await peopleIn(new Uint8Array(await file.arrayBuffer()));
  if (people.length > mostCards) throw new Error('This file has more than 1,000 cards. Export your own card alone.');
  const found = people.map(tidied).filter(({ length }) => length > 0);
  if (found.length === 0) throw new Error('No name, contact details, present job or education was found in this file.');
  return found;
}
