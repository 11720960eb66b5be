import { type Browser, browser } from 'wxt/browser';
import { siteOf } from '../core/source';
import { isShownDocument } from '../platform/extension';
import { inject, orNothingIfSlow } from '../platform/tabs';
import type { TextBox } from '../protocol/drafts';
import { askPage } from '../protocol/page-requests';
import type { FoundBox, InsertResult, RouteInput } from '../protocol/routes';

type FrameDetails = Browser.webNavigation.GetAllFrameResultDetails;

/** A frame without a web address of its own, such as `about:srcdoc`, belongs to the one around it. */
function originOf(frame: FrameDetails | undefined, frames: FrameDetails[]): string | undefined {
  if (!frame) return undefined;
  if (/^(?:blob:)?https?:/.test(frame.url)) return new URL(frame.url).origin;
  return originOf(
    frames.find(({ documentId }) => documentId === frame.parentDocumentId),
    frames,
  );
}

/** The box that last had the caret, in the frame given or in any, and the site that would read what goes into it. */
export async function findTextBox({ tabId, frameId, ofChat = false }: RouteInput<'findTextBox'>): Promise<FoundBox> {
  const frames = (await browser.webNavigation.getAllFrames({ tabId })) ?? [];
  const only = ofChat ? 0 : frameId;
  const answers = await Promise.all(
    frames
      .filter((frame) => isShownDocument(frame) && frame.frameId === (only ?? frame.frameId))
      .map(async (frame) => {
        const box = await orNothingIfSlow(askPage({ tabId, documentId: frame.documentId }, 'findBox', ofChat));
        return box ? [{ ...box, frame }] : [];
      }),
  );
  const [found] = answers.flat().sort((first, second) => second.focusedAt - first.focusedAt);
  if (!found) return { reason: 'Click in a text box on a web page first.' };
  if (found.refusal) return { reason: found.refusal };
  const origin = originOf(found.frame, frames);
  if (!origin || (origin !== found.origin && !found.frame.url.startsWith('http'))) {
    return { reason: 'Throughline cannot tell which site this text box belongs to.' };
  }
  const box: TextBox = { tabId, documentId: found.frame.documentId, destination: siteOf(origin), ofChat: found.ofChat };
  return { box };
}

/** Only the document that was named receives the text, so a page that has taken its place cannot. */
export async function insertText({ box, text, place }: RouteInput<'insertText'>): Promise<InsertResult> {
  const frame = { tabId: box.tabId, documentId: box.documentId };
  const result = await inject(frame, '/inserter.js').then(
    () => askPage(frame, 'insert', { text, place, ofChat: box.ofChat }),
    () => undefined,
  );
  return result ?? { inserted: false, reason: 'The page changed before the text could be inserted.' };
}
