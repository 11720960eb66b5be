import { isRoute } from '../memory/ingest/identity';
import type { PageClues } from '../privacy/private-pages/judge';
import type { Unreadable } from './unreadable';

/** `isCut`: it was too long, and lacks its end. */
export type PageText = { title: string; text: string; isCut?: boolean; canonical?: string; clues: PageClues };
export type PdfText = { title: string; pages: string[]; isCut?: boolean };

export type Extracted = PageText | PdfText | { unreadable: Unreadable };

/** Only with `mayDownload` is a PDF that the browser has not kept asked for again. */
export type Extract = (mayDownload: boolean) => Promise<Extracted | undefined>;

export const showsPdf = (): boolean => document.contentType === 'application/pdf';

/** A fragment that leads to a part of the page, as `#TCP/IP` may, is no route. An app's canonical address seldom has its route. */
export function canonicalOfPage(): string | undefined {
  const named = document.head?.querySelector<HTMLLinkElement>('link[rel~="canonical" i][href]')?.href;
  if (!isRoute(location.hash)) return named;
  return document.querySelector(':target') ? (named ?? location.href.split('#')[0]) : undefined;
}
