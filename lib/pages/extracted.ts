import type { PageClues } from '../privacy/private-pages/judge';
import type { Unreadable } from './unreadable';

export type PageText = { title: string; text: string; canonical?: string; clues: PageClues };
export type PdfText = { title: string; pages: string[] };

export type Extracted = PageText | PdfText | { unreadable: Unreadable };

/** Only with `mayDownload` is a PDF that the browser has not kept asked for again. */
export type Extract = (mayDownload: boolean) => Promise<Extracted | undefined>;

export const showsPdf = (): boolean => document.contentType === 'application/pdf';

export const canonicalOfPage = (): string | undefined =>
  document.head?.querySelector<HTMLLinkElement>('link[rel~="canonical" i][href]')?.href;
