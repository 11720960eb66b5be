import { isBookmarks, readBookmarks } from '../formats/bookmarks';
import { isCopilot, readCopilot } from '../formats/copilot';
import { wrongProduct } from '../formats/gemini/activity';
import { isTakeoutHtml, readTakeoutHtml } from '../formats/gemini/html';
import type { UnpackAllowance } from '../input/allowance';
import { isHtml, isPdf, isProse } from '../input/file-names';
import { gzipEntries } from '../input/gzip';
import { headOf } from '../input/head';
import { baseName, blobOf, type ImportFile } from '../input/input';
import { type TextFile, textFileOf, wholeText } from '../input/text';
import { zipEntries } from '../input/zip';
import { type DocumentFile, type ImportItem, skipped } from '../item';
import { importLimits, inMegabytes } from '../limits';
import { explainImportError, ImportProblem } from '../problem';
import { recogniseJson } from './read-json';

export type Recognised =
  | { as: 'archive'; entries(allowance: UnpackAllowance): Promise<ImportFile[]> }
  | { as: 'chats' | 'bookmarks'; items: AsyncIterable<ImportItem> | ImportItem[] }
  | { as: 'document'; read(): Promise<DocumentFile> }
  | { as: 'unknown'; reason: string };

export const wrongFile = 'This is not a chat export, a bookmarks file, or a PDF, Markdown, text or HTML document.';

function documentIn(input: ImportFile, content: 'pdf' | { format: 'html' | 'text'; file: TextFile }): Recognised {
  const about = { type: 'document' as const, name: input.path, at: input.modified };
  const limit = content === 'pdf' ? importLimits.pdfSize : importLimits.textSize;
  return {
    as: 'document',
    async read() {
      if (input.size > limit)
        throw new ImportProblem(`The document is larger than the limit of ${inMegabytes(limit)}.`);
      if (content !== 'pdf') return { ...about, format: content.format, text: await wholeText(content.file) };
      const blob = input.blob ?? (await blobOf(input.open()));
      return { ...about, format: 'pdf', bytes: new Uint8Array(await blob.arrayBuffer()) };
    },
  };
}

function whyNot({ head, path }: TextFile): string {
  if (!/\S/.test(head)) return 'The file is empty.';
  if (/\.json$/i.test(path)) return 'The file is not valid JSON: it must begin with “[” or “{”.';
  if (/\.csv$/i.test(path))
    return 'The only CSV that can be imported is Copilot’s, whose first row names Conversation, Time, Author and Message.';
  return wrongFile;
}

async function recogniseText(input: ImportFile, file: TextFile): Promise<Recognised> {
  const { head, path } = file;
  const unknown = (reason: string): Recognised => ({ as: 'unknown', reason });
  if (head.includes('\0')) return unknown(wrongFile);
  if (isBookmarks(head)) return { as: 'bookmarks', items: readBookmarks(file) };
  if (isCopilot(head)) return { as: 'chats', items: readCopilot(file) };
  if (/^\s*[[{]/.test(head)) {
    try {
      return { as: 'chats', items: await recogniseJson(file) };
    } catch (error) {
      if (!isProse(path)) return unknown(explainImportError(error));
    }
  }
  if (isProse(path)) return documentIn(input, { format: 'text', file });
  if (isTakeoutHtml(head)) return { as: 'chats', items: readTakeoutHtml(file) };
  if (/^gemini_\w+_data\.html$/.test(baseName(path)))
    return { as: 'chats', items: [skipped('leftOut', path, wrongProduct)] };
  if (/<title>ChatGPT Data Export<\/title>/.test(head))
    return unknown('This is the preview page of ChatGPT’s export. Choose the whole zip, or conversations.json.');
  if (isHtml(path)) return documentIn(input, { format: 'html', file });
  if (baseName(path).includes('.')) return unknown(whyNot(file));
  return documentIn(input, { format: /^\s*<(?:!doctype html|html)/i.test(head) ? 'html' : 'text', file });
}

/** Tells what a file is from its first bytes. Nothing more is read until the result is asked for it. */
export async function recogniseFile(input: ImportFile, onBytes: (count: number) => void): Promise<Recognised> {
  const head = await headOf(input.open());
  const start = String.fromCharCode(...head.subarray(0, 1024));
  if (['PK\x03\x04', 'PK\x05\x06', 'PK\x07\x08'].some((magic) => start.startsWith(magic)))
    return { as: 'archive', entries: (allowance) => zipEntries(input, allowance) };
  if (start.startsWith('\x1f\x8b')) return { as: 'archive', entries: (allowance) => gzipEntries(input, allowance) };
  if (start.startsWith('Rar!\x1a') || start.startsWith('7z\xbc\xaf'))
    return { as: 'unknown', reason: 'Only zip and tgz archives can be opened. Unpack this one, and choose its files.' };
  if (start.startsWith('%PDF-') || (isPdf(input.path) && start.includes('%PDF-'))) return documentIn(input, 'pdf');
  return recogniseText(input, textFileOf(input, head, onBytes));
}
