import { Parser } from 'htmlparser2';
import { timeOf } from '../chat/fields';
import type { TextFile } from '../input/text';
import type { ImportItem } from '../item';
import { type Link, linkItem } from '../link-item';
import { ImportProblem } from '../problem';

type Bookmark = Link & { note: string; tags: string; folders: string[] };

export function isBookmarks(head: string): boolean {
  return /^\s*(?:<!--[\s\S]*?-->\s*)?<!DOCTYPE\s+NETSCAPE-Bookmark-file/i.test(head.slice(0, 2_000));
}

function itemOf({ note, tags, folders, ...link }: Bookmark): ImportItem {
  const lines = [note.trim(), tags.split(',').join(', '), folders.filter(Boolean).join(' / ')];
  return linkItem({ ...link, description: lines.filter(Boolean).join('\n') });
}

/** The file's tags are mostly left open, so each is taken to end where the next begins. */
export async function* readBookmarks(file: TextFile): AsyncGenerator<ImportItem> {
  const found: ImportItem[] = [];
  const folders: string[] = [];
  let heading = '';
  let bookmark: Bookmark | undefined;
  let reading: 'heading' | 'title' | 'note' | undefined;
  const finish = (): void => {
    if (bookmark) found.push(itemOf(bookmark));
    [bookmark, reading] = [undefined, undefined];
  };
  const parser = new Parser({
    onopentag(name, { href, add_date, last_modified, last_visit, tags = '', personal_toolbar_folder }) {
      if (/^(?:a|dt|dl|h3|hr)$/.test(name)) finish();
      if (name === 'dd') reading = 'note';
      if (name === 'dl') folders.push(heading.trim());
      if (name === 'dl' || name === 'dt') heading = '';
      if (name === 'h3' && !personal_toolbar_folder) reading = 'heading';
      if (name !== 'a' || href === undefined) return;
      const at = timeOf(add_date) ?? timeOf(last_modified) ?? timeOf(last_visit) ?? file.modified;
      bookmark = { url: href.trim(), title: '', at, note: '', tags, folders: [...folders] };
      reading = 'title';
    },
    ontext(text) {
      if (reading === 'heading') heading += text;
      else if (reading && bookmark) bookmark[reading] += text;
    },
    onclosetag(name) {
      if (name === 'a' || name === 'h3') reading = undefined;
      if (name === 'dl') folders.pop();
    },
  });
  for await (const chunk of file.read()) {
    parser.write(chunk);
    yield* found.splice(0);
  }
  const isCutOff = folders.length > 0;
  parser.end();
  finish();
  yield* found;
  if (isCutOff)
    throw new ImportProblem('The bookmarks file is cut off before its end. Export it again to get the rest.');
}
