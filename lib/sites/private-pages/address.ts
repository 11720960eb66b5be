import { isWithinSite, siteOf } from '../../core/source';
import { folded, onlyPhrase } from './phrases';
import type { RecordKind } from './record-kinds';

const privateIpv4 =
  /^(?:(?:0|10|127)\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const privateIpv6 = /^\[(?:::1?\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/;
const mappedIpv4 = /^\[::ffff:([\da-f]{1,4}):[\da-f]{1,4}\]$/;
const privateEnding =
  /(?:^|\.)(?:internal|intranet|intra|local|localhost|localdomain|lan|corp|home|private|home\.arpa|ts\.net|fritz\.box)$/;
/** As in `intranet.example.com` and `wiki.corp.example.com`. A company's public site may itself be `corp.example.com`. */
const privateSubdomain = /(?:(?:^|[.-])(?:intranet|internal|intern|intra)|\.corp)\.[\w-]+\.\w/;

/** Whether the host lies on a home or company network, or is this computer. */
export function isPrivateHost(hostname: string): boolean {
  const host = hostname.replace(/\.$/, '');
  const mapped = Number.parseInt(mappedIpv4.exec(host)?.[1] ?? '', 16);
  if (mapped >= 0) return privateIpv4.test(`${mapped >> 8}.${mapped & 255}.0.0`);
  if (host.startsWith('[')) return privateIpv6.test(host);
  return !host.includes('.') || privateIpv4.test(host) || privateEnding.test(host) || privateSubdomain.test(host);
}

/** Path steps under which each visitor sees their own data. */
const ownSection = onlyPhrase(`
  accounts?, (?:my|your) (?:accounts?|orders?|profile|page|bookings?|trips?|files|details|data|documents), my, settings,
  preferences, dashboard, admin, wp admin, administrator, cpanel, inbox, mailbox, notifications, orders?, order history,
  billing, invoices?, checkout, cart, basket, intranet, (?:client|customer|members?) area,
  (?:mein |kunden|benutzer)?konto, einstellungen, bestellungen, kundenbereich, postfach, (?:mon )?compte, mes commandes,
  espace (?:client|personnel|perso|assure|patient|adherent), parametres, (?:mi )?cuenta, mis pedidos, area (?:de |do )?clientes?,
  area (?:privada|personal|riservata|personale|clienti), (?:minha )?conta, meus pedidos, il mio account, impostazioni,
  mijn(?: \\w+)?, instellingen, moje konto, ustawienia, mina sidor, min side, mitt konto, hesabim, lk, cabinet, user center`);
/** Path steps that suggest personal data, though public pages use them too. */
const personalSection = onlyPhrase(`
  me, profile, portal, patients?, members?, customers?, employees?, secure, security, private, internal, messages?, messaging,
  conversations?, results, records, statements?, transactions?, payments?, payroll, hr, claims?, appointments?, bookings?,
  reservations?, subscriptions?, tickets?, grades, manage, console, workspace, drafts?, perfil, profil, nachrichten, mensajes`);
const personalHost =
  /^(?:my|mein|meine|mijn|mon|portal|admin|dashboard|console|app|secure|hr|patients?|members?|clients?|lk)\.[\w-]+\./;

/** The paths under which well-known programs show records, on whatever host they are installed. */
const recordApps: [RecordKind, RegExp][] = [
  ['mail', onlyPhrase('owa, web mail, roundcube(?:mail)?, zimbra, squirrelmail, sogo, rainloop, snappymail, horde')],
  ['health', onlyPhrase('mychart(?: \\w+)?, patient portal, patientenportal')],
  ['money', onlyPhrase('(?:online|internet|home|net|e) banking')],
];

/** Sections in which a step's name is a topic, as in `/wiki/Login` or `/docs/cli/login`. */
export const referenceSection: RegExp =
  /^(?:wiki|docs?|documentation|reference|blog|guides?|tags?|tagged|topics?|blob|tree|dictionary|help|faqs?|r)$/i;
const referenceHost = /^(?:docs?|help|support|developers?|learn|blog|news)\./;
const localeStep = /^(?!my$|me$|lk$|hr$)[a-z]{2}(?:[-_][a-z]{2,4})?$/;
/** As in `how-to-open-an-account`. */
const headlineStep = /^(?:\p{L}+-){3,}\p{L}/u;

/** Sites whose pages are public unless they say otherwise, even without search-engine metadata. */
const publicSites = `
  github.com reddit.com news.ycombinator.com stackoverflow.com stackexchange.com wikipedia.org youtube.com x.com bsky.app
  medium.com substack.com quora.com zhihu.com`.match(/\S+/g) as string[];

export const isPublicSite = (url: string): boolean => publicSites.some((site) => isWithinSite(siteOf(url), site));

/** The steps of the path and of a route in the fragment, up to where they become topics. */
export function stepsOf({ hostname, pathname, hash }: URL): string[] {
  if (referenceHost.test(hostname)) return [];
  const route = /^#[!/]*([^?]*)/.exec(hash.includes('/') ? hash : '')?.[1] ?? '';
  const path = new URLSearchParams(`path=${`${pathname}/${route}`.replace(/[+&]/g, '-')}`).get('path') ?? '';
  const steps = folded(path)
    .split('/')
    .map((step) => step.replace(/\.\w{2,5}$/, ''))
    .filter((step) => step && step !== 'index' && !localeStep.test(step));
  const topicsFrom = steps.findIndex((step) => referenceSection.test(step));
  return topicsFrom < 0 ? steps : steps.slice(0, topicsFrom);
}

/** What an address says about a page. `own`: it is private. `personal`: it is private if there is another sign too. */
type AddressSign = 'own' | 'personal';

export function addressSign(url: URL): AddressSign | undefined {
  if (isPrivateHost(url.hostname) || recordApp(url)) return 'own';
  const steps = stepsOf(url);
  if (steps.some((step) => headlineStep.test(step) && !ownSection.test(step))) return undefined;
  if (ownSection.test(steps[0] ?? '')) return 'own';
  const isPersonal = steps.some((step) => ownSection.test(step) || personalSection.test(step));
  return isPersonal || personalHost.test(url.hostname) ? 'personal' : undefined;
}

export function recordApp(url: URL): RecordKind | undefined {
  if (url.searchParams.get('_task') === 'mail') return 'mail';
  const [first = ''] = isPublicSite(url.href) ? [] : stepsOf(url);
  return recordApps.find(([, path]) => path.test(first))?.[0];
}
