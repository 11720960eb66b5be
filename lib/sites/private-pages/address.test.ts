import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { addressSign, isPrivateHost } from './address';

const each = (list: string): string[] => list.trim().split(/\s+/);
const isPrivate = (host: string): boolean => isPrivateHost(new URL(`http://${host}/`).hostname);

describe('isPrivateHost', () => {
  it.each(
    each(`intranet intranet. wiki.acme.internal nas.local router.home.arpa fritz.box localhost:3000 app.localhost 192.168.1.1
      10.0.0.8 172.31.9.9 100.101.2.3 0xc0a80101 [::1] [fd12::7] [fe80::1] [::ffff:192.168.1.1] box.tail1.ts.net
      intranet.acme.example wiki.corp.acme.example`),
  )('knows %s', (host) => expect(isPrivate(host)).toBe(true));

  it.each(
    each(`example.com 172.32.0.1 192.169.1.1 100.128.0.1 [2001:db8::1] [::ffff:203.0.113.9] 10.example.com internal.com
      corp.acme.example international.acme.example mylocal.example milan.example`),
  )('leaves %s alone', (host) => expect(isPrivate(host)).toBe(false));
});

describe('addressSign', () => {
  it.each(
    Object.entries({
      own: '/owa/ /account /en-us/my-account/addresses /#/settings/billing /index.php/admin /fr/param%C3%A8tres /?_task=mail',
      personal: '/patients/parking /ana/dashboard /course/7/grades',
      none: '/ /wiki/Account /docs/admin/settings /r/inbox /accounting /account/how-to-open-one /#settings /%E0%A4',
    }),
  )('finds %s addresses', (expected, paths) => {
    for (const path of each(paths))
      expect(addressSign(new URL(path, 'https://a.example')) ?? 'none', path).toBe(expected);
  });

  it('takes any path on a private network for the user’s own, and no path makes it fail', () => {
    fc.assert(
      fc.property(fc.webPath(), fc.webFragments(), (path, fragment) => {
        expect(addressSign(new URL(`http://10.1.2.3${path}#${fragment}`))).toBe('own');
        expect([undefined, 'own', 'personal']).toContain(addressSign(new URL(`https://a.example${path}#${fragment}`)));
      }),
      { seed: 1 },
    );
  });
});
