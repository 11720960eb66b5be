import { readableText } from '../../documents/main-text/readable-text';
import { referenceSection } from '../../sites/private-pages/address';
import type { PageClues } from '../../sites/private-pages/judge';
import { anyPhrase, folded, onlyPhrase } from '../../sites/private-pages/phrases';
import { judgedPageLength } from '../../sites/private-pages/records';

const controls = 'a, button, form, input[type="submit"], [role="button"], [role="menuitem"], [role="link"]';
const longestName = 40;
/** As in the tooltip “Private - only members can see this”. */
const explanation = / [-–—] .*/s;
const siteFooter = ':is(footer, [role="contentinfo"]):not(article *, main *)';
/** A shorter heading may be the site's own name. */
const shortestHeadline = 24;

const signOutWords = onlyPhrase(`
  (?:log|sign) (?:me )?(?:out|off)(?: \\(.*| of .*)?, abmelden, ausloggen, (?:se |me )?deconne(?:xion|cter), cerrar (?:la )?sesion, salir, desconectar,
  sair, terminar sessao, esci, disconnetti, uitloggen, afmelden, wyloguj(?: sie)?, logga ut, logg ut, log ud, kirjaudu ulos, odhlasit(?: se)?,
  cikis(?: yap)?, oturumu kapat, keluar, выйти, выход, вийти, تسجيل الخروج, लॉग आउट, ログアウト, サインアウト, 退出(?:登录)?, 安全退出, 登出, 로그아웃`);
const signInWords = onlyPhrase(`
  (?:log|sign) (?:in|on)(?: ?(?:/|or|\\|) ?.*| to .*)?, anmelden, einloggen, (?:se )?conne(?:xion|cter), iniciar sessao, inicia?r? sesion, acceder, entrar,
  accedi, inloggen, zaloguj(?: sie)?, logga in, logg inn, log ind, giris(?: yap)?, masuk, войти, вход, увійти, تسجيل الدخول, ログイン, 请?登[录入], 로그인`);
/** In an address, id or class. Programmers name these in English, whatever the page's language. */
const signOutName = /(?:^|[/=_. -])(?:(?:log|sign)[-_]?(?:out|off)|end[-_]?session)(?:$|[/?&#._ ]|-(?:b|link|form))/i;
const signedInMarks = [
  'body:is(.logged-in, .loggedin, .signed-in, .is-logged-in, .authenticated, .user-logged-in)',
  ':is(html, body):is([data-logged-in="true"], [data-authenticated="true"])',
  'meta:is([name="user-login"], [name="ajs-remote-user"])[content]:not([content=""])',
].join();
const accountMenu = /(?:user|account|profile)[-_ ]?(?:menu|dropdown|nav)|current[-_]?user|avatar/i;
const greeting = anyPhrase(`
  (?:signed|logged) in as, welcome back, last (?:login|sign in), angemeldet als, letzte anmeldung, connectee? en tant que, derniere connexion,
  ultimo acces+o, ingelogd als, zalogowany jako, вы вошли как, 最終ログイン, 前回ログイン, 上次登录`);

const badges =
  '[class*="label" i], [class*="badge" i], [class*="visibility" i], [class*="classification" i], [class*="pill" i]';
const privateBadge = onlyPhrase(`
  private(?: (?:repository|project|group|community|archive))?, (?:strictly |company )?confidential, internal(?: use)? only, secret, members only,
  privat, vertraulich, privee?, confidentiel, privad[oa], confidencial, riservato, vertrouwelijk, конфиденциально, 社外秘, 非公開, 私有, 机密, 비공개`);

const articleMarks = [
  'meta[property="og:type"]:is([content^="article"], [content*="product"], [content^="video"])',
  'meta:is([property="article:published_time"], [name="citation_title"])',
  '[itemtype$="Article"], [itemtype$="Posting"], [itemtype$="QAPage"], [itemtype$="/Product"]',
].join();
const publishedType = /"@type"\s*:\s*\[?\s*"\w*(?:Article|Posting|QAPage|FAQPage|Product|Recipe|VideoObject)"/;

const all = (root: ParentNode, selector: string): Element[] => [...root.querySelectorAll(selector)];
const attributesOf = (element: Element, ...names: string[]): string[] =>
  names.flatMap((name) => element.getAttribute(name) ?? []);

function isCalled(element: Element, words: RegExp): boolean {
  return [element.textContent, ...attributesOf(element, 'aria-label', 'title', 'value')]
    .map((name) => name.trim().replace(explanation, ''))
    .some((name) => name.length <= longestName && words.test(folded(name).replace(/^\P{L}+/u, '')));
}

function signsOut(control: Element): boolean {
  const [address = ''] = attributesOf(control, 'href', 'action', 'formaction');
  if (address.split(/[/?#]/).some((step) => referenceSection.test(step))) return false;
  const names = [address, ...attributesOf(control, 'id', 'class', 'data-testid')];
  return names.some((name) => signOutName.test(name)) || isCalled(control, signOutWords);
}

function showsAccountMenu(shown: Element): boolean {
  const inBars = all(shown, ':is(header, nav, aside, [role="banner"]):not(article *, main *) *');
  return inBars.some((each) => accountMenu.test(attributesOf(each, 'id', 'class', 'aria-label', 'data-testid').join()));
}

/**
 * Whether the reader is signed in. A hidden sign-out control counts only if no sign-in control is shown, since some
 * sites send it to everybody.
 */
function readerOf(shown: Element, text: string): PageClues['reader'] {
  const shownControls = all(shown, controls);
  if (shownControls.some(signsOut) || document.querySelector(signedInMarks)) return 'signed-in';
  if (shownControls.some((control) => isCalled(control, signInWords))) return 'signed-out';
  if (all(document, controls).some(signsOut)) return 'signed-in';
  return showsAccountMenu(shown) || greeting.test(folded(text)) ? 'likely' : 'unknown';
}

const loadedAddress = (): string => performance.getEntriesByType('navigation')[0]?.name || location.href;

const pathOf = (address: string): string | undefined => URL.parse(address, location.href)?.pathname.replace(/\/$/, '');

/**
 * Whether the page has search-engine metadata of its own. Site-wide tags do not count, nor those left by an app's
 * earlier page.
 */
function isPublished(): boolean {
  const here = pathOf(location.href);
  const named = all(document, 'link[rel~="canonical" i], meta[property="og:url"]').flatMap((each) =>
    attributesOf(each, 'href', 'content').map(pathOf),
  );
  if (/^#[/!]./.test(location.hash)) return false;
  if (named.includes(here)) return true;
  if (pathOf(loadedAddress()) !== here) return false;
  const isFirstOfSeveral = named.some((path) => path && here?.startsWith(`${path}/`));
  const [title] = all(document, 'meta[property="og:title"]').flatMap((each) => attributesOf(each, 'content'));
  const heading = document.querySelector('h1')?.textContent.trim();
  return (
    isFirstOfSeveral ||
    Boolean(heading && heading.length >= shortestHeadline && title?.includes(heading)) ||
    document.querySelector(articleMarks) !== null ||
    all(document, 'script[type="application/ld+json"]').some(({ textContent }) => publishedType.test(textContent))
  );
}

/** Whether a badge such as "Private" labels the page itself. Badges in lists and links label other things. */
function hasPrivateBadge(shown: Element): boolean {
  return all(shown, badges).some((badge) => isCalled(badge, privateBadge) && !badge.closest('li, tr, a, label'));
}

/**
 * The text that is checked for private records. Each button gets its own line. The footer is left out, since it names
 * all of a site's products.
 */
function textToJudge(shown: Element): string {
  const buttons = all(shown, 'button, [role="button"]').map(({ textContent }) => textContent.trim());
  const footer = all(shown, siteFooter).at(-1);
  const text = readableText(shown).replace(footer ? readableText(footer) : '', '');
  return [text, ...buttons.filter((name) => name.length <= longestName)].join('\n').slice(0, judgedPageLength);
}

/** What this page says about whom it is for. `shown` is its visible copy, which is only read. */
export function cluesOfPage(shown: Element): PageClues {
  const text = textToJudge(shown);
  const robots = all(document, 'meta:is([name="robots" i], [name="googlebot" i])');
  return {
    reader: readerOf(shown, text),
    isPublished: isPublished(),
    hasPrivateBadge: hasPrivateBadge(shown),
    noIndex: robots.some((meta) => /noindex|^\s*none/i.test(meta.getAttribute('content') ?? '')),
    loadedAt: loadedAddress(),
    text,
  };
}
