import { browser } from 'wxt/browser';

export type Frame = { tabId: number } & ({ documentId: string } | { frameId: number });

/** A page that shows an alert, or is frozen, answers nothing until that ends. */
const patienceMs = 3_000;

export function orNothingIfSlow<Value>(answer: Promise<Value>, ms: number = patienceMs): Promise<Value | undefined> {
  return Promise.race([answer, new Promise<undefined>((resolve) => setTimeout(resolve, ms))]);
}

export async function inject(
  frame: Frame,
  file: '/extractor.js' | '/pdf-reader.js' | '/chat-reader.js' | '/inserter.js' | '/form-filler.js',
): Promise<void> {
  const { tabId } = frame;
  const target =
    'documentId' in frame ? { tabId, documentIds: [frame.documentId] } : { tabId, frameIds: [frame.frameId] };
  await browser.scripting.executeScript({ target, files: [file], injectImmediately: true });
}
