import Defuddle from 'defuddle';
import { limits } from '../memory/capture';
import { readableText } from './readable-text';
import { visibleCopy } from './visible-copy';

const maxElements = 40_000;
/** Defuddle takes seconds on a page larger than this. */
const maxElementsToScore = 12_000;
/** With less than this, Defuddle has picked a close button or the like. */
const minArticleLength = 20;
/** With less than this around it, that may be a loading screen. */
const minFallbackLength = 500;
const furniture = 'nav, footer, aside, button, dialog, [role="navigation"], [role="dialog"], [role="alertdialog"]';

function copyOfPage(): Document {
  const copy = document.implementation.createHTMLDocument(document.title);
  for (const meta of document.querySelectorAll('meta[name], meta[property]')) copy.head.append(copy.importNode(meta));
  copy.body.replaceWith(visibleCopy(document.body, copy, { maxElements }));
  // All of the copy is visible, though a consent dialog may have marked the article behind it as hidden.
  for (const element of copy.querySelectorAll('[aria-hidden], [inert]')) {
    if (element.textContent.length < 80) continue;
    element.removeAttribute('aria-hidden');
    element.removeAttribute('inert');
  }
  return copy;
}

function articleOf(copy: Document): { title: string; text: string } | undefined {
  if (copy.getElementsByTagName('*').length > maxElementsToScore) return undefined;
  const options = { url: location.href, useAsync: false, removeImages: true, removeHiddenElements: false };
  const { title, content } = new Defuddle(copy.cloneNode(true) as Document, options).parse();
  return { title, text: readableText(new DOMParser().parseFromString(content, 'text/html').body) };
}

function mainText(copy: Document): string {
  for (const element of copy.querySelectorAll(furniture)) element.remove();
  return readableText(copy.querySelector('main, [role="main"]') ?? copy.body) || readableText(copy.body);
}

function bestText(article: string, copy: Document): string {
  if (article.length >= minArticleLength) return article;
  const visible = mainText(copy);
  return !article || visible.length >= minFallbackLength ? visible : article;
}

/** The title and main text of this page. The page itself is only read. */
export function extractPage(): { title: string; text: string } {
  const copy = copyOfPage();
  const article = articleOf(copy);
  // In-app navigation often leaves the first page's metadata behind, so it counts only where the tab's title agrees.
  const title = article?.title && document.title.includes(article.title) ? article.title : document.title;
  return {
    title: title.slice(0, limits.titleLength),
    text: bestText(article?.text ?? '', copy).slice(0, limits.textLength),
  };
}
