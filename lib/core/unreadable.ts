/** Why what a tab shows cannot be read, in words for the user. */
export const unreadable = {
  'drawn-on-canvas': 'This document is drawn as a picture, so its text cannot be read. Export it and import the file.',
  'pdf-scan': 'This PDF is a scan: its pages are pictures, with no text to read.',
  'pdf-locked': 'This PDF needs a password, so it cannot be read.',
  'pdf-damaged': 'This PDF is damaged or cut short.',
  'pdf-too-large': 'This PDF is larger than 200 MB.',
  'pdf-not-kept': 'The browser kept no copy of this PDF, so it would have to be downloaded again.',
  'pdf-refused': 'The site did not give this PDF a second time. Download it and import the file.',
  'out-of-reach': 'Firefox keeps add-ons out of this tab. If it shows a PDF, download and import it.',
} as const;

export type Unreadable = keyof typeof unreadable;

export const isUnreadable = (outcome: string): outcome is Unreadable => outcome in unreadable;

export class UnreadableError extends Error {
  constructor(readonly reason: Unreadable) {
    super(unreadable[reason]);
  }
}
