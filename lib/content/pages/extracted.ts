import { isRoute } from '../../core/intake/identity';

export const showsPdf = (): boolean => document.contentType === 'application/pdf';

/** A fragment that leads to a part of the page, as `#TCP/IP` may, is no route. An app's canonical address seldom has its route. */
export function canonicalOfPage(): string | undefined {
  const named = document.head?.querySelector<HTMLLinkElement>('link[rel~="canonical" i][href]')?.href;
  if (!isRoute(location.hash)) return named;
  return document.querySelector(':target') ? (named ?? location.href.split('#')[0]) : undefined;
}
