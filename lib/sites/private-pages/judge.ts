import * as v from 'valibot';
import { addressSign, isPrivateHost, isPublicSite, recordApp } from './address';
import { onlyPhrase } from './phrases';
import type { RecordKind } from './record-kinds';
import { isArticle, judgedPageLength, likeliestRecord, type PageContent, titlePartsOf } from './records';

/** What a page's own markup says about whom it is for. */
export const PageClues = v.strictObject({
  /** `likely` where it shows an account's menu, but no way to sign out. */
  reader: v.picklist(['signed-in', 'likely', 'unknown', 'signed-out']),
  /** It describes itself to search engines and link previews. */
  isPublished: v.boolean(),
  /** It wears a badge such as "Private" or "Confidential". */
  hasPrivateBadge: v.boolean(),
  noIndex: v.boolean(),
  /** The address whose response the document came from. An app may have moved on since. */
  loadedAt: v.string(),
  /** The top of all that it shows, with the menus and labels that its main text lacks. */
  text: v.pipe(v.string(), v.maxLength(judgedPageLength)),
});
export type PageClues = v.InferOutput<typeof PageClues>;

/** What the response's Cache-Control and X-Robots-Tag headers say. */
export type ResponseClues = { noStore: boolean; noIndex: boolean };

/** A page that shows a `record` is private, and is kept only after a yes. */
export type PagePrivacy = { isPrivate: boolean; record?: RecordKind };

type WebPage = PageContent & { url: string };

const ownTitle = onlyPhrase(`
  (?:my|your) (?:accounts?|orders?|profile|bookings?|trips|appointments|messages|bills?|invoices|claims|benefits|grades|applications),
  (?:my|your) (?:test results|results|medications|prescriptions|statements|balance|recovery codes), order history, account (?:settings|overview|summary),
  inbox \\(\\d+\\), (?:mein|ihr|dein) (?:kunden)?konto, (?:meine|ihre|deine) bestellungen, (?:mon|votre) (?:compte|espace), (?:mes|vos) commandes,
  (?:mi|tu) cuenta, (?:mis|tus) pedidos, (?:minha|sua) conta, meus pedidos, il (?:mio|tuo) account, i miei ordini, mijn (?:account|bestellingen),
  moje (?:konto|zamowienia), hesabim, siparislerim, личный кабинет, мои заказы, マイページ, 注文履歴, 个人中心, 我的(?:账户|订单), 마이페이지, 주문 내역`);

const hasOwnTitle = ({ title }: PageContent): boolean => titlePartsOf(title).some((part) => ownTitle.test(part.trim()));

/** Whether its address, title and text alone show a page to be private. They are all that a stored source has. */
export function looksPrivate(page: PageContent): boolean {
  const sign = page.url ? addressSign(new URL(page.url)) : undefined;
  if (sign === 'own' || hasOwnTitle(page)) return true;
  if (isArticle(page.text) || (page.url && isPublicSite(page.url))) return false;
  const { shape, points } = likeliestRecord(page);
  return shape === 2 || (shape === 1 && points >= (sign === 'personal' ? 2 : 3));
}

/** How many of these hold: a personal address, `noindex` and `no-store`. Public pages have each of them too. */
function hintsOf(url: URL, clues: PageClues, response: ResponseClues): number {
  return [addressSign(url), clues.noIndex || response.noIndex, response.noStore].filter(Boolean).length;
}

/** Whether the page is one that others, signed out, would not get. */
function needsSignIn(page: WebPage, clues: PageClues, response: ResponseClues): boolean {
  const url = new URL(page.url);
  const hints = hintsOf(url, clues, response);
  if (isPrivateHost(url.hostname)) return true;
  if (clues.reader === 'signed-out') return false;
  if (addressSign(url) === 'own' || hasOwnTitle(page)) return true;
  if (clues.hasPrivateBadge && (clues.reader !== 'unknown' || hints > 0)) return true;
  if (isPublicSite(page.url)) return false;
  if (clues.reader === 'unknown') return !clues.isPublished && addressSign(url) !== undefined && hints > 1;
  if (!clues.isPublished) return hints > 0;
  if (clues.noIndex || response.noIndex) return clues.reader === 'signed-in' || hints > 1;
  // Forums and newspapers forbid caching of whatever they show to someone who is signed in.
  return hints > 1 && !isArticle(clues.text);
}

/** The less a page shows of being closed to others, the more its text must look like a record. */
function recordOn(page: WebPage, clues: PageClues, response: ResponseClues): RecordKind | undefined {
  const url = new URL(page.url);
  const isOpen = clues.isPublished || clues.reader === 'signed-out' || isPublicSite(page.url);
  const app = isOpen ? undefined : recordApp(url);
  if (app) return app;
  const { kind, points, isNamed, shape } = likeliestRecord({ ...page, text: clues.text });
  // A long text on a company's wiki gathers a few labels and an address by chance.
  const needed = isArticle(clues.text) && !isNamed && shape < 2 ? 3 : 2;
  if (needsSignIn(page, clues, response)) return points >= needed ? kind : undefined;
  if (clues.reader === 'signed-out' || isPublicSite(page.url) || isArticle(clues.text)) return undefined;
  // Some frameworks put search-engine metadata on every page, even a patient portal's.
  if (clues.isPublished) return clues.reader === 'signed-in' && shape === 2 && points >= 3 ? kind : undefined;
  if (clues.reader !== 'unknown') return points >= 2 ? kind : undefined;
  return isNamed && shape > 0 && points + hintsOf(url, clues, response) >= 3 ? kind : undefined;
}

export function judgePage(page: WebPage, clues: PageClues, response: ResponseClues): PagePrivacy {
  const record = recordOn(page, clues, response);
  return { isPrivate: record !== undefined || needsSignIn(page, clues, response) || looksPrivate(page), record };
}

/**
 * Judges text that has no markup, such as a PDF's. That cannot show a signed-in reader, so `no-store` or `noindex` is
 * taken to imply one.
 */
export function judgeText(page: WebPage, response: ResponseClues): PagePrivacy {
  const reader = response.noStore || response.noIndex ? 'signed-in' : 'unknown';
  const text = page.text.slice(0, judgedPageLength);
  const unmarked = { isPublished: false, hasPrivateBadge: false, noIndex: false };
  return judgePage(page, { ...unmarked, reader, loadedAt: page.url, text }, response);
}
