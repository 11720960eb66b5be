import { captureLimits } from '../core/capture-limits';
import { mainText } from './main-text/main-text';
import { neverText } from './main-text/never-text';
import { pageHeadOf } from './main-text/outline';

const hiding = /(?:^|[;\s{])(?:display\s*:\s*none|visibility\s*:\s*hidden|(?:opacity|font-size)\s*:\s*0(?![.\d]))/i;

function hiddenBySheets(page: Document): Element[] {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    Array.from(page.querySelectorAll('style:not([media="print"])'), (style) => style.textContent).join('\n'),
  );
  const rules = [...sheet.cssRules].filter((rule) => rule instanceof CSSStyleRule);
  return rules.flatMap((rule) =>
    hiding.test(rule.style.cssText) ? [...page.body.querySelectorAll(rule.selectorText)] : [],
  );
}

/** The title and main text of a saved page. Nothing in it runs or loads, so only its own styles can hide text. */
export function readHtml(html: string): { title: string; text: string } {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const styled = [...page.body.querySelectorAll('[style]')].filter((each) =>
    hiding.test(each.getAttribute('style') ?? ''),
  );
  for (const element of [...hiddenBySheets(page), ...styled, ...page.body.querySelectorAll(`${neverText}, [hidden]`)])
    element.remove();
  return {
    title: page.title.slice(0, captureLimits.titleLength),
    text: mainText(page.body, pageHeadOf(page, '/saved')),
  };
}
