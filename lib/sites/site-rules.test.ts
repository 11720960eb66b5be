import { describe, expect, it } from 'vitest';
import type { Settings } from '../protocol/settings/settings';
import { allowSite, excludeSite, resetSite } from '../protocol/settings/site-edits';
import { siteVerdict } from './site-rules';

const agreed: Settings = { agreed: true, paused: false, mode: 'everywhere', excluded: [], allowed: [] };

function statusOf(address: string, settings: Settings = agreed): string {
  const verdict = siteVerdict(`https://${address}`, settings);
  return 'category' in verdict ? verdict.category : verdict.status;
}

describe('siteVerdict', () => {
  it.each(
    Object.entries({
      captured: `
        en.wikipedia.org/wiki/Login docs.npmjs.com/cli/login a.example/how-to-login worldbank.org purchase.com
        mail.python.org/archives x.com/ana claude.ai/new www.dailymail.co.uk bankrate.com a.example/#login`,
      banking:
        'secure.chase.com chase.com. www.hsbc.co.uk meine.deutsche-bank.de banking.dkb.de www.sparkasse-koeln.de',
      health: 'mychart.clinic.example www.doctolib.fr www.nhs.uk',
      mail: 'mail.google.com outlook.live.com webmail.uni.example mail.yahoo.co.jp e.mail.ru',
      passwords: 'vault.bitwarden.com',
      messaging: 'web.whatsapp.com x.com/messages/1 www.linkedin.com/messaging/',
      workplace: 'team.slack.com docs.google.com/document/d/1',
      'sign-in': 'accounts.google.com a.example/users/sign_in a.example/#/login a.example/x?client_id=1&redirect_uri=2',
      'temporary-chat': 'chatgpt.com/?temporary-chat=true claude.ai/new?incognito= grok.com/c#private',
    }),
  )('finds %s pages', (expected, addresses) => {
    for (const address of addresses.trim().split(/\s+/)) expect(statusOf(address), address).toBe(expected);
  });

  it.each([undefined, '', 'chrome://settings', 'file:///notes.txt', 'https://'])('takes %s for no web page', (url) => {
    expect(siteVerdict(url, agreed)).toEqual({ status: 'not-a-web-page' });
  });

  it('captures nothing before consent, on pause, or against the page’s own signs', () => {
    expect(statusOf('a.example', { ...agreed, agreed: false })).toBe('not-agreed');
    expect(statusOf('a.example', { ...agreed, paused: true })).toBe('paused');
    expect(siteVerdict('https://www.a.example/', agreed, 'sign-in')).toEqual({ status: 'sign-in', site: 'a.example' });
  });

  it('follows the most specific rule', () => {
    const settings = allowSite(excludeSite(agreed, 'a.example'), 'blog.a.example');
    expect(siteVerdict('https://shop.a.example/', settings)).toMatchObject({ status: 'excluded', rule: 'a.example' });
    expect(statusOf('blog.a.example', settings)).toBe('captured');
    expect(statusOf('nota.example', settings)).toBe('captured');
    expect(statusOf('blog.a.example', excludeSite(settings, 'a.example'))).toBe('excluded');
    expect(statusOf('shop.a.example', resetSite(settings, 'a.example'))).toBe('captured');
  });

  it('lets a yes lift the ask-first list, but not the sensitive one', () => {
    expect(statusOf('team.slack.com', allowSite(agreed, 'slack.com'))).toBe('captured');
    expect(statusOf('x.com/messages', allowSite(agreed, 'x.com'))).toBe('captured');
    expect(statusOf('docs.google.com', allowSite(agreed, 'google.com'))).toBe('workplace');
    expect(statusOf('chase.com', allowSite(agreed, 'chase.com'))).toBe('banking');
  });

  it('captures only allowed sites in allow-list mode', () => {
    const settings = allowSite({ ...agreed, mode: 'allow-list' }, 'a.example');
    expect(statusOf('docs.a.example', settings)).toBe('captured');
    expect(statusOf('b.example', settings)).toBe('not-on-allow-list');
  });
});

describe('a typed site', () => {
  it.each([' WWW.A.example ', 'https://a.example/page?x=1', '*.a.example', 'a.example:8080'])(
    'may be “%s”',
    (typed) => {
      expect(excludeSite(excludeSite(agreed, typed), typed).excluded).toEqual(['a.example']);
    },
  );

  it.each(['', 'two words', 'a..example'])('may not be “%s”', (typed) => {
    expect(() => excludeSite(agreed, typed)).toThrow('is not a site');
  });
});
