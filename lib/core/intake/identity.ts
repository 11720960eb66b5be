import { toHex } from '../bytes/bytes';

/** The parts of a capture that tell which source it belongs to. */
type CaptureIdentity =
  | { kind: 'page' | 'link' | 'reading'; url: string }
  | { kind: 'document'; url?: string; pages: string[] }
  | { kind: 'selection'; url: string; text: string }
  | { kind: 'chat' | 'paused'; conversation: string }
  | { kind: 'note'; id: string };

const tracking =
  /^(utm_.*|pk_.*|mtm_.*|fbclid|gclid|gclsrc|gad_source|dclid|gbraid|wbraid|msclkid|yclid|twclid|ttclid|igshid|mc_cid|mc_eid|mkt_tok|_hsenc|_hsmi|_ga|_gl|ref_src|srsltid)$/i;

/** Parameters that hold credentials. They change between visits, so they are not part of a page's identity. */
const credential =
  /([?#;&](?:[\w-]{0,30}(?:secret|password|signature|credential|api[_-]?key|(?:access|auth|id|refresh|[cx]srf|security)[_-]?token)|passwd|pwd|jwt|otp|sig|(?:j|php)?sess(?:ion)?[_-]?id)=)[^&#]+/gi;

/** Whether a fragment names a page of its own, as `#/inbox`, `#!post`, `#notes/1` and `#id=7` do, and `#section` does not. */
export const isRoute = (hash: string): boolean =>
  /^#(?:[!/].|[^=]*\/.|(?:.*[&?])?(?:\w*id|key|doc|note|path|file|view|route)=.)/i.test(hash.replace(/:~:.*/, ''));

/** Drops tracking parameters, and a fragment that is no route. */
export function cleanUrl(address: string): string {
  const url = new URL(address);
  const kept = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && !tracking.test(pair.split('=')[0] ?? ''));
  url.search = kept.join('&');
  url.hash = isRoute(url.hash) ? url.hash.replace(/:~:.*/, '') : '';
  return url.href;
}

/** In a report's address, this stands between its chat's address and its title. */
export const reportMark = '#/report/';

/** One form for all spellings of a page's address. It is used only for identity, and need not load. */
function canonicalUrl(address: string): string {
  const url = new URL(cleanUrl(address).replace(credential, '$1redacted'));
  url.searchParams.sort();
  return `${url.host.replace(/^www\./, '')}${url.pathname.replace(/\/$/, '')}${url.search}${url.hash}`;
}

/** The strings that identify a source. A bookmark, page and PDF at one address are the same source. */
function nameOf(capture: CaptureIdentity): string[] {
  switch (capture.kind) {
    case 'page':
    case 'link':
    case 'reading':
      return ['page', canonicalUrl(capture.url)];
    case 'document':
      return capture.url ? ['page', canonicalUrl(capture.url)] : ['document', ...capture.pages];
    case 'selection':
      return ['selection', canonicalUrl(capture.url), capture.text];
    case 'chat':
    case 'paused':
      return ['chat', capture.conversation];
    case 'note':
      return ['note', capture.id];
  }
}

/** The same for every capture of one source, on any device. */
export async function digestOf(capture: CaptureIdentity): Promise<string> {
  const name = new TextEncoder().encode(JSON.stringify(nameOf(capture)));
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', name));
  return toHex(digest);
}
