import { browser } from 'wxt/browser';
import { askPage, type Frame } from '../protocol/page-requests';
import type { Input, InsertResult } from '../protocol/routes';
import { inject, orNothingIfSlow } from './tabs';

async function frameWithCaret(tabId: number): Promise<Frame | undefined> {
  const frames = (await browser.webNavigation.getAllFrames({ tabId })) ?? [];
  const carets = await Promise.all(
    frames
      .filter(({ documentLifecycle }) => documentLifecycle === 'active')
      .map(async ({ documentId }) => {
        const frame = { tabId, documentId };
        return { frame, at: (await orNothingIfSlow(askPage(frame, 'caretTime'))) ?? -1 };
      }),
  );
  return carets.filter(({ at }) => at >= 0).sort((first, second) => second.at - first.at)[0]?.frame;
}

/** Only the document that last had the caret receives the text. */
export async function insertText({ tabId, text }: Input<'insertText'>): Promise<InsertResult> {
  const frame = await frameWithCaret(tabId);
  if (!frame) return { inserted: false, reason: 'Click in a text box on a web page first, then press Insert.' };
  await inject(frame, '/inserter.js');
  const result = await askPage(frame, 'insert', text);
  return result ?? { inserted: false, reason: 'The page changed before the text could be inserted.' };
}
