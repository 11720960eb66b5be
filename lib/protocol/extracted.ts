import type { PdfText } from '../core/capture';
import type { Unreadable } from '../core/unreadable';
import type { PageClues } from '../sites/private-pages/judge';

/** `isCut`: it was too long, and lacks its end. */
export type PageText = { title: string; text: string; isCut?: boolean; canonical?: string; clues: PageClues };

export type Extracted = PageText | PdfText | { unreadable: Unreadable };

/** Reads the page. A PDF that is not in the browser's cache is downloaded again only if `mayDownload`. */
export type Extract = (mayDownload: boolean) => Promise<Extracted | undefined>;
