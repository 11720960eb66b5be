import { reportMark } from '../core/intake/identity';
import type { Source } from '../core/source';
import { looksPrivate } from './private-pages/judge';

/** Of a document. A record shows what it is on its first pages. */
const pagesJudged = 3;

/**
 * A private source can be found, but leaves the memory only by the user's click on it. One without a mark may have been
 * imported, or stored before pages were judged, so what it shows decides.
 */
export function isPrivateSource(source: Pick<Source, 'kind' | 'url' | 'title' | 'turns' | 'isPrivate'>): boolean {
  const { kind, url, title, turns, isPrivate } = source;
  if (isPrivate !== undefined) return isPrivate;
  if (kind === 'chat' || kind === 'note' || url?.includes(reportMark)) return false;
  const pages = turns.slice(0, pagesJudged).map(({ text }) => text);
  return looksPrivate({ url, title, text: pages.join('\n') });
}
