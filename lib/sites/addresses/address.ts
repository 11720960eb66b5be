import { isRoute } from '../../core/intake/identity';

/** The address without a fragment that only scrolls. A fragment that routes (`#/inbox`, `#notes/1`) is kept. */
export function pageAddress(url: string): string {
  return url.replace(/:~:.*/, '').replace(/#.*/, (fragment) => (isRoute(fragment) ? fragment : ''));
}
