import { isWithinSite, siteOf } from '../core/source';
import { type AskFirstCategory, askFirstCategory, type SensitiveCategory, sensitiveCategory } from './default-sites';
import { isSignInAddress, isTemporaryChatAddress } from './private-addresses';

/** The settings that decide where pages are captured. */
type CaptureRules = {
  agreed: boolean;
  paused: boolean;
  mode: 'everywhere' | 'allow-list';
  excluded: string[];
  allowed: string[];
};

/**
 * Whether a page is captured, or why not. `site` is the host without `www.`. `rule` is the entry of `excluded` that
 * covers it.
 */
export type SiteVerdict =
  | { status: 'not-a-web-page' }
  | ({ site: string } & (
      | { status: 'captured' | 'not-agreed' | 'paused' | 'sign-in' | 'temporary-chat' | 'not-on-allow-list' }
      | { status: 'excluded'; rule: string }
      | { status: 'sensitive'; category: SensitiveCategory }
      | { status: 'needs-yes'; category: AskFirstCategory }
    ));

/** A reason against capture that only the content script can see. */
export type PageSign = 'sign-in' | 'temporary-chat';

function closestRule(site: string, rules: string[]): string {
  return rules.reduce((best, rule) => (isWithinSite(site, rule) && rule.length > best.length ? rule : best), '');
}

/**
 * Whether a page is captured, or else why not. The most specific of the user's rules wins. Allowing a site lifts the
 * ask-first list, but never the sensitive one.
 */
export function siteVerdict(url: string | undefined, settings: CaptureRules, sign?: PageSign): SiteVerdict {
  if (!url || !/^https?:/i.test(url) || !URL.canParse(url)) return { status: 'not-a-web-page' };
  const address = new URL(url);
  address.hostname = address.hostname.replace(/\.$/, '');
  const site = siteOf(address.href);
  if (!settings.agreed) return { status: 'not-agreed', site };
  if (settings.paused) return { status: 'paused', site };

  const excluded = closestRule(site, settings.excluded);
  const allowed = closestRule(site, settings.allowed);
  if (excluded && excluded.length >= allowed.length) return { status: 'excluded', site, rule: excluded };

  const sensitive = sensitiveCategory(site);
  if (sensitive) return { status: 'sensitive', site, category: sensitive };
  if (isTemporaryChatAddress(address)) return { status: 'temporary-chat', site };
  if (isSignInAddress(address)) return { status: 'sign-in', site };
  if (sign) return { status: sign, site };
  if (settings.mode === 'allow-list' && !allowed) return { status: 'not-on-allow-list', site };

  // Allowing google.com does not allow docs.google.com: the rule itself must name a site on the ask-first list.
  const category = askFirstCategory(site, address.pathname);
  if (category && !askFirstCategory(allowed, address.pathname)) return { status: 'needs-yes', site, category };
  return { status: 'captured', site };
}

/** Accepts a host or a whole address, as a person might type it. */
export function parseSite(typed: string): string {
  const host = typed.trim().replace(/^\*\./, '');
  const url = host.includes('://') ? host : `https://${host}`;
  const site = URL.canParse(url) ? siteOf(url).replace(/\.$/, '') : '';
  if (!/^(?:[\w-]+(?:\.[\w-]+)*|\[[\da-f:]+\])$/.test(site)) {
    throw new Error(`“${typed}” is not a site. Enter one like example.com.`);
  }
  return site;
}

/** Without a scheme, an address with a port is taken for http, as self-hosted apps mostly are. */
export function parseOrigin(typed: string): string {
  parseSite(typed);
  const address = typed.trim();
  const url = address.includes('://') ? address : `${/^[^/]*:\d+/.test(address) ? 'http' : 'https'}://${address}`;
  if (!/^https?:\/\/[^*]/i.test(url))
    throw new Error(`“${typed}” is not a web address. Enter one like localhost:3000.`);
  return new URL(url).origin;
}
