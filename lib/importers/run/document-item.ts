import type { Capture } from '../../core/capture';
import { captureLimits } from '../../core/capture-limits';
import { baseName } from '../input/input';
import { type CapturesItem, type DocumentFile, type Skipped, skipped } from '../item';
import { groupToFit, splitToFit, titleOfPart } from '../parts';

async function contentOf(file: DocumentFile): Promise<{ title?: string; pages: string[] }> {
  if (file.format === 'pdf')
    return (await import('../../documents/pdf')).readPdf(file.bytes, undefined, { isWhole: true });
  if (file.format === 'text') {
    const heading = /^\s*(?:---\n[\s\S]{0,2000}?\n---\s+)?# +(.+)/.exec(file.text.slice(0, 4_000));
    return { title: heading?.[1], pages: [file.text] };
  }
  const { title, text } = (await import('../../documents/html')).readHtml(file.text);
  return { title, pages: [text] };
}

export async function documentItem(file: DocumentFile): Promise<CapturesItem | Skipped> {
  const { name, at } = file;
  try {
    const content = await contentOf(file);
    const title = content.title?.trim() || baseName(name).replace(/\.\w+$/, '');
    const captures = groupToFit(content.pages.flatMap(splitToFit), captureLimits.pages, ({ length }) => length)
      .filter((pages) => pages.some((page) => /\S/.test(page)))
      .map((pages, part): Capture => ({ kind: 'document', title: titleOfPart(title, part), pages, at }));
    return captures.length > 0
      ? { type: 'memorable', name, captures }
      : skipped('empty', name, 'The document has no text.');
  } catch (error) {
    return skipped('failed', name, (error as Error).message);
  }
}
