/** The address without a fragment that only scrolls. A fragment that routes (`#/inbox`, `#!post`) is kept. */
export function pageAddress(url: string): string {
  return url.replace(/^([^#]*)#(?![/!]).*/, '$1').replace(/:~:.*/, '');
}
