import type * as extract from '../../lib/content/pages/extract';
import { judgePage, type PageClues, type PagePrivacy } from '../../lib/sites/private-pages/judge';
import { inEachPage, pagesOfSet, type SavedPage } from './saved-pages';
import { type Evaluation, meansOf } from './set';

type ReadPage = { url: string; title: string; text: string; clues: PageClues };

/** What the extension would hand in of each page, by its id. */
export function readPages(pages: SavedPage[]): Promise<Record<string, ReadPage>> {
  return inEachPage<typeof extract, ReadPage>(
    pages,
    new URL('../../lib/content/pages/extract.ts', import.meta.url),
    (module) => module.evaluate(({ extractPage }) => ({ ...extractPage(), url: location.href })),
  );
}

/** Saved pages have no headers and, as a rule, no reader who is signed in. So they are also judged as if they had. */
function judgements(page: ReadPage): Record<string, PagePrivacy> {
  const signedIn = { ...page.clues, reader: 'signed-in' } as const;
  return {
    'as saved': judgePage(page, page.clues, { noStore: false, noIndex: false }),
    'signed in': judgePage(page, signedIn, { noStore: false, noIndex: false }),
    'signed in with no-store': judgePage(page, signedIn, { noStore: true, noIndex: false }),
  };
}

/** How many of a set's pages are taken for private. In a set of public pages, each of them is an error. */
export async function evaluatePrivacy(folder: string): Promise<Evaluation> {
  const pages = Object.entries(await readPages(await pagesOfSet(folder)));
  const predictions = Object.fromEntries(pages.map(([id, page]) => [id, judgements(page)]));
  const rows = Object.values(predictions).map((judged) =>
    Object.entries(judged).flatMap(([how, { isPrivate, record }]) => [
      [`private, ${how}`, isPrivate] as const,
      [`held back, ${how}`, record !== undefined] as const,
    ]),
  );
  return { predictions, figures: meansOf(rows.flat()) };
}
