import { isRoute } from '../../core/intake/identity';

export const showsPdf = (): boolean => document.contentType === 'application/pdf';

/**
 * The page's canonical address. It is ignored if the fragment is an app's route, which canonical addresses seldom
 * include. A fragment that names an element, as `#TCP/IP` may, is no route.
 */
export function canonicalOfPage(): string | undefined {
  const named = document.head?.querySelector<HTMLLinkElement>('link[rel~="canonical" i][href]')?.href;
  if (!isRoute(location.hash)) return named;
  return document.querySelector(':target') ? (named ?? location.href.split('#')[0]) : undefined;
}
