import { captureLimits } from '../../core/capture-limits';
import { mainText } from '../../documents/main-text/main-text';
import { pageHeadOf } from '../../documents/main-text/outline';
import { readableText } from '../../documents/main-text/readable-text';
import type { PageText } from '../../protocol/extracted';
import { canonicalOfPage } from './document-info';
import { cluesOfPage } from './private-clues';
import { isShown } from './visibility';
import { visibleCopy } from './visible-copy';

const maxElements = 500_000;
/** Above this many elements all text is kept, because choosing the main text would freeze the tab. */
const mostJudged = 40_000;
/** A page that draws its document on a canvas has at most this much real text, in its menus. */
const longestMenuText = 400;

export function copyOfPage(): Element {
  return visibleCopy(document.body, document.implementation.createHTMLDocument(), { maxElements });
}

function fillsView(canvas: Element): boolean {
  const { width, height } = canvas.getBoundingClientRect();
  return isShown(canvas) && width * Math.min(height, innerHeight) > innerWidth * innerHeight * 0.4;
}

/** Whether the page draws its content on a canvas, so that `text` holds only its menus. */
export function isDrawnOnCanvas(text: string): boolean {
  const hasSentence = /^(?!#).{60,}[.!?。]$/m.test(text);
  return text.length < longestMenuText && !hasSentence && [...document.querySelectorAll('canvas')].some(fillsView);
}

/** The title and main text of this page, and the signs that it is private. The page itself is only read. */
export function extractPage(): PageText {
  const copy = copyOfPage();
  const clues = cluesOfPage(copy);
  const isHuge = copy.getElementsByTagName('*').length > mostJudged;
  const text = isHuge ? readableText(copy) : mainText(copy, pageHeadOf(document, location.pathname));
  return {
    title: document.title.slice(0, captureLimits.titleLength),
    text: text.slice(0, captureLimits.textLength),
    isCut: text.length > captureLimits.textLength || document.getElementsByTagName('*').length > maxElements,
    canonical: canonicalOfPage(),
    clues,
  };
}
