import type { Browser } from 'wxt/browser';
import { hashOf } from '../core/text/hash';
import { browserSettingsById } from '../platform/browser-setting';
import type { ResponseClues } from '../sites/private-pages/judge';

type Headers = Browser.webRequest.HttpHeader[];
/** `address` is a hash, because responses are noted on every site, and during a pause too. */
type Noted = ResponseClues & { address: number };

/** More than one is kept, because Back shows an earlier document without a new request. */
const responsesKept = 20;
const responses = browserSettingsById<number, Noted[]>('session', 'responses', []);
const addressOf = (url: string): number => hashOf(url.replace(/#.*/, ''));

function cluesIn(headers: Headers): ResponseClues {
  const says = (header: string, pattern: RegExp): boolean =>
    headers.some(({ name, value = '' }) => name.toLowerCase() === header && pattern.test(value));
  return { noStore: says('cache-control', /no-store/i), noIndex: says('x-robots-tag', /noindex|(?:^|,)\s*none/i) };
}

/** Records the `no-store` and `noindex` headers of a page's response, which its content script cannot read. */
export async function noteResponse(response: { tabId: number; url: string; responseHeaders?: Headers }): Promise<void> {
  const { tabId, url, responseHeaders = [] } = response;
  const [address, clues] = [addressOf(url), cluesIn(responseHeaders)];
  await navigator.locks.request('tab-responses', async (): Promise<void> => {
    const earlier = await responses.of(tabId).read();
    const others = earlier.filter((each) => each.address !== address);
    const added = clues.noStore || clues.noIndex ? [{ address, ...clues }] : [];
    if (added.length > 0 || others.length < earlier.length)
      await responses.of(tabId).write([...others, ...added].slice(-responsesKept));
  });
}

export async function responseTo(tabId: number, url: string): Promise<ResponseClues> {
  const noted: Noted[] = await navigator.locks.request('tab-responses', () => responses.of(tabId).read());
  return noted.find(({ address }) => address === addressOf(url)) ?? { noStore: false, noIndex: false };
}

export function dropResponses(tabId: number): Promise<void> {
  return responses.of(tabId).remove();
}
