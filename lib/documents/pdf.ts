import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import type { PdfText } from '../core/capture';
import { captureLimits } from '../core/capture-limits';
import { UnreadableError } from '../core/unreadable';
import { readCharacterMap } from '../platform/network';
import { inReadingOrder, type TextRun } from './reading-order';

/** Chinese, Japanese and Korean fonts often name one of Adobe's character maps instead of holding their own. */
type ReadCharacterMap = (name: string) => Promise<Uint8Array>;

/** A PDF none of whose pages has this many letters is taken for a scan, with only stamps and page numbers as text. */
const fewestLetters = 8;
/** Ordering is quadratic in a page's lines. A map or a chart with more runs than this keeps the file's own order. */
const mostRunsOrdered = 20_000;

async function textOf(page: PDFPageProxy, { Util }: typeof import('pdfjs-dist'), keepsLines: boolean): Promise<string> {
  const { transform } = page.getViewport({ scale: 1 });
  const items = (await page.getTextContent()).items.filter((item) => 'str' in item);
  const level: TextRun[] = [];
  let others = '';
  for (const { str: text, dir, width, hasEOL, transform: placement } of items) {
    const [across = 0, tilt = 0, , down = 0, left = 0, baseline = 0] = Util.transform(transform, placement);
    const isLevel = dir !== 'ttb' && across > Math.abs(tilt) * 10 && items.length <= mostRunsOrdered;
    if (isLevel) level.push({ text, left, right: left + width, baseline, size: Math.abs(down) });
    else others += hasEOL ? `${text}\n` : text;
  }
  page.cleanup();
  return `${inReadingOrder(level, keepsLines)}\n\n${others}`.trim();
}

async function titleOf(pdf: PDFDocumentProxy): Promise<string> {
  const { Title } = (await pdf.getMetadata()).info as { Title?: unknown };
  const isReal = typeof Title === 'string' && !/^(?:untitled|about:blank)|\.(?:docx?|dvi|indd|tex|pdf)$/i.test(Title);
  return isReal ? Title.trim().slice(0, captureLimits.titleLength) : '';
}

/**
 * The text of each page, up to the limits of a capture unless `isWhole`. `title` is empty where the file has none. With
 * `keepsLines`, the lines of a paragraph are not joined.
 * Throws a sentence for the user if there is no text to read.
 */
export async function readPdf(
  bytes: Uint8Array,
  readMap: ReadCharacterMap = readCharacterMap,
  { keepsLines = false, isWhole = false } = {},
): Promise<PdfText> {
  // With the worker's module loaded here, pdf.js parses on this thread. A content script could not start the worker.
  await import('pdfjs-dist/legacy/build/pdf.worker.mjs');
  const pdfjs = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const loading = pdfjs.getDocument({
    data: bytes.slice(),
    verbosity: 0,
    disableFontFace: true,
    useSystemFonts: false,
    useWasm: false,
    useWorkerFetch: false,
    BinaryDataFactory: class {
      fetch = ({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> =>
        kind === 'cMapUrl' ? readMap(filename) : Promise.reject(new Error('Text needs no fonts.'));
    },
  });
  const pages: string[] = [];
  let title: string;
  let isCut: boolean;
  let room = isWhole ? Number.POSITIVE_INFINITY : captureLimits.textLength;
  try {
    const pdf = await loading.promise;
    title = await titleOf(pdf);
    const count = isWhole ? pdf.numPages : Math.min(pdf.numPages, captureLimits.pages);
    while (room > 0 && pages.length < count) {
      const text = (await textOf(await pdf.getPage(pages.length + 1), pdfjs, keepsLines)).slice(0, room);
      pages.push(text);
      room -= text.length;
    }
    isCut = room === 0 || pages.length < pdf.numPages;
  } catch (error) {
    throw new UnreadableError((error as Error).name === 'PasswordException' ? 'pdf-locked' : 'pdf-damaged');
  } finally {
    await loading.destroy();
  }
  if (!pages.some((page) => page.replace(/\P{L}/gu, '').length >= fewestLetters)) throw new UnreadableError('pdf-scan');
  return { title, pages, isCut: isCut || undefined };
}
