import * as v from 'valibot';
import { browser } from 'wxt/browser';
import { isShownDocument } from '../../platform/extension';
import { inject, orNothingIfSlow } from '../../platform/tabs';
import { PageForm } from '../forms';
import { askPage } from '../page-requests';

/**
 * A tab's form. `url` comes from the browser, not from the page. Values are only ever written to the document in
 * `frame`.
 */
export type TabForm = PageForm & {
  frame: { tabId: number; documentId: string };
  url: string;
  title: string;
  outOfReach: { why: 'sandboxed' | 'foreign'; url: string }[];
};

const mostFramesAsked = 30;
const longestReadMs = 10_000;

/** Undefined if the tab shows no web page, or the page does not answer. */
export async function readForm(tabId: number): Promise<TabForm | undefined> {
  const frames = ((await browser.webNavigation.getAllFrames({ tabId })) ?? []).filter(isShownDocument);
  const main = frames.find(({ frameId }) => frameId === 0);
  if (!main || !/^https?:/.test(main.url)) return undefined;
  const frame = { tabId, documentId: main.documentId };
  const read = async (): Promise<unknown> =>
    (await askPage(frame, 'readForm')) ??
    inject(frame, '/form-filler.js').then(
      () => askPage(frame, 'readForm'),
      () => undefined,
    );
  const others = frames
    .filter((each) => each !== main)
    .slice(0, mostFramesAsked)
    .map(async ({ documentId, url }) => {
      const why = await orNothingIfSlow(askPage({ tabId, documentId }, 'formOutOfReach'));
      return why ? [{ why, url }] : [];
    });
  const form = v.safeParse(PageForm, await orNothingIfSlow(read(), longestReadMs));
  if (!form.success) return undefined;
  const { title = '' } = await browser.tabs.get(tabId);
  return { ...form.output, frame, url: main.url, title, outOfReach: (await Promise.all(others)).flat() };
}
