import { reportMark } from '../core/intake/identity';
import type { Source } from '../core/source';
import { looksPrivate } from './private-pages/judge';

/** Only a document's first pages are examined. */
const pagesJudged = 3;

/**
 * Whether a source may be released only by the user's click on it. One that has no `isPrivate`, being imported or older
 * than that field, is judged by its address and text.
 */
export function isPrivateSource(source: Pick<Source, 'kind' | 'url' | 'title' | 'turns' | 'isPrivate'>): boolean {
  const { kind, url, title, turns, isPrivate } = source;
  if (isPrivate !== undefined) return isPrivate;
  if (kind === 'chat' || kind === 'note' || url?.includes(reportMark)) return false;
  const pages = turns.slice(0, pagesJudged).map(({ text }) => text);
  return looksPrivate({ url, title, text: pages.join('\n') });
}
