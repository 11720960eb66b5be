import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { redactSecrets, redactUrl } from './redact';

// Made-up secrets, put together here so that no scanner takes this file for a leak.
const body = (length: number): string => 'aB3dE6gH9jK2mN5pQ8sT'.repeat(10).slice(0, length);
const keyLine = (edge: string): string => `-----${edge} RSA PRIVATE KEY-----`;
const secrets = [
  `sk-proj-${body(48)}`,
  `sk-ant-api03-${body(80)}`,
  `sk_live_${body(24)}`,
  `ghp_${body(36)}`,
  `AKIA${body(16).toUpperCase()}`,
  `AIza${body(35)}`,
  `xoxb-12345-${body(24)}`,
  `hf_${body(34)}`,
  `eyJ${body(20)}.eyJ${body(30)}.${body(43)}`,
  `${keyLine('BEGIN')}\n${body(64)}\n${body(64)}\nab==\n${keyLine('END')}`,
  `${keyLine('BEGIN')}\\n${body(64)}\\n${body(9)}\\n${keyLine('END')}`,
  `${keyLine('BEGIN')}\n${body(64)}`,
  '4111 1111 1111 1111',
  '5555-5555-5555-4444',
  '4242424242424242',
  '3782 822463 10005',
];
const seeded = { seed: 1, numRuns: 500 };
const prose = fc
  .array(fc.constantFrom('the', 'key', 'is', 'Straße', '東京', '(see)', 'here:', '\n'))
  .map((words) => words.join(' '));

describe('redactSecrets', () => {
  it('removes a secret from any prose, and nothing else', () => {
    fc.assert(
      fc.property(prose, fc.constantFrom(...secrets), prose, (before, secret, after) => {
        expect(redactSecrets(`${before} ${secret} ${after}`)).toBe(`${before} [redacted] ${after}`);
      }),
      seeded,
    );
  });

  it.each([
    ['postgres://app:s3cr@t!@db.example:5432/main', 'postgres://app:[redacted]@db.example:5432/main'],
    ['redis://:hunter2@cache.example', 'redis://:[redacted]@cache.example'],
    ['https://a.example/?page=2&access_token=abc#top', 'https://a.example/?page=2&access_token=[redacted]#top'],
    [`Authorization: Bearer ${body(30)}`, 'Authorization: Bearer [redacted]'],
    [`AWS_SECRET_ACCESS_KEY=${body(20)}/${body(19)}`, 'AWS_SECRET_ACCESS_KEY=[redacted]'],
    ['{"password": "hunter2!x"}', '{"password": "[redacted]"}'],
    ["SECRET_KEY = 'a8(f$k2&x_9)q!zr7w'", "SECRET_KEY = '[redacted]'"],
    ['PASSWORD="Summer2024.Pass"', 'PASSWORD="[redacted]"'],
    ["'password' => 'hunter2&x'", "'password' => '[redacted]'"],
    ['DB_PASS=hunter2hunter', 'DB_PASS=[redacted]'],
    [`{"Authorization": "Basic ${body(26)}=="}`, '{"Authorization": "Basic [redacted]"}'],
    ['curl -s -u ana:hunter2 https://a.example', 'curl -s -u ana:[redacted] https://a.example'],
    ['4111\u00a01111\u00a01111\u00a01111', '[redacted]'],
    ['Card 4111 1111 1111 1111 12/29.', 'Card [redacted] 12/29.'],
    ['4111111111111111 5555555555554444', '[redacted] [redacted]'],
    ['Ana,1984,4111111111111111,12/29', 'Ana,1984,[redacted],12/29'],
    ['card=4111111111111111', 'card=[redacted]'],
    ['カードは4111111111111111です', 'カードは[redacted]です'],
  ])('redacts %s', (text, expected) => {
    expect(redactSecrets(text)).toBe(expected);
  });

  it.each([
    'ISBN 978-0-306-40615-7 or 9780306406157',
    'commit 9fceb02d0ae598e95dc970b74767f19372d61af8',
    '123e4567-e89b-12d3-a456-426614174000',
    'Order number: 4111111111111111, or 112-4111111-1111111',
    '4111 1111 1111 1112 fails its check digit',
    '0.4111111111111111 and https://a.example/status/4111111111111111',
    'IBAN DE89 4111 1111 1111 1111 00',
    'sk-learn-is-a-library-for-machine-learning',
    'password: required, token = process.env.S3_TOKEN, secret = sha256sum(x)',
    'function sign(secretKey: Uint8Array, privateKey: Ed25519PrivateKey)',
    'token: https://a.example/v2/token, or password: "$DB_PASSWORD_2"',
    'if(ready&&token==next)',
    'Bearer authentication-schemes differ',
    'https://a.example:8080/@ana?code=404&key=title',
    'ssh://git@a.example/repo',
  ])('leaves %s', (text) => {
    expect(redactSecrets(text)).toBe(text);
  });

  it('changes nothing the second time', () => {
    const pieces = [
      ...secrets,
      'password=',
      '?token=',
      '&key=',
      'Bearer ',
      '://u:',
      '@h',
      ' ',
      '1',
      'a',
      '-',
      '"',
      '\n',
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 8 }), (parts) => {
        const once = redactSecrets(parts.join(''));
        expect(redactSecrets(once)).toBe(once);
      }),
      { ...seeded, numRuns: 5_000 },
    );
  });

  // Quadratic work on any of these would outlast the test's time limit by hours.
  it.each([
    'a',
    '1',
    '1 ',
    'eyJ',
    'eyJaaaaaaaaa-',
    'sk-',
    '://a:',
    '?token',
    '&key=',
    'token=',
    'token="',
    'curl ',
    'Bearer ',
    ' ',
    `${keyLine('BEGIN')} `,
  ])('gets through 2 MB of “%s”', { timeout: 60_000 }, (unit) => {
    const text = unit.repeat(2_000_000 / unit.length);
    expect(redactSecrets(`${text}\n. ${secrets[0]}`).slice(-10)).toBe('[redacted]');
  });
});

describe('redactUrl', () => {
  it.each([
    ['https://ana:hunter2@a.example:8443/p?q=1', 'https://a.example:8443/p?q=1'],
    ['https://a.example/?api_key=abc&q=1#id_token=x', 'https://a.example/?api_key=redacted&q=1#id_token=redacted'],
    [`https://a.example/reset/${secrets[8]}`, 'https://a.example/reset/redacted'],
    ['https://a.example/watch?v=dQ3w4w9WgXc&code=404', 'https://a.example/watch?v=dQ3w4w9WgXc&code=404'],
  ])('turns %s into %s', (url, expected) => {
    expect(redactUrl(url)).toBe(expected);
  });

  it('keeps any address valid and on its site', () => {
    fc.assert(
      fc.property(fc.webUrl({ withQueryParameters: true, withFragments: true }), (url) => {
        const redacted = redactUrl(url);
        expect(new URL(redacted).origin).toBe(new URL(url).origin);
        expect(redactUrl(redacted)).toBe(redacted);
      }),
      seeded,
    );
  });

  it('rejects what is not an address', () => {
    expect(() => redactUrl('nonsense')).toThrow('The address is not valid.');
  });
});
