import { captureLimits } from '../../core/capture';
import { mainText } from '../../documents/main-text/main-text';
import { pageHeadOf } from '../../documents/main-text/outline';
import { readableText } from '../../documents/main-text/readable-text';
import type { PageText } from '../../protocol/extracted';
import { canonicalOfPage } from './extracted';
import { cluesOfPage } from './private-clues';
import { isShown } from './visibility';
import { visibleCopy } from './visible-copy';

const maxElements = 500_000;
/** Judging more would freeze the tab, and menus are nothing beside the text of such a page. */
const mostJudged = 40_000;
/** Around a document on a canvas there are only menus. */
const longestFurniture = 400;

export function copyOfPage(): Element {
  return visibleCopy(document.body, document.implementation.createHTMLDocument(), { maxElements });
}

function fillsView(canvas: Element): boolean {
  const { width, height } = canvas.getBoundingClientRect();
  return isShown(canvas) && width * Math.min(height, innerHeight) > innerWidth * innerHeight * 0.4;
}

/** Whether what the user reads is on a canvas, rather than `text` in front of one. */
export function isDrawn(text: string): boolean {
  const hasSentence = /^(?!#).{60,}[.!?。]$/m.test(text);
  return text.length < longestFurniture && !hasSentence && [...document.querySelectorAll('canvas')].some(fillsView);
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
