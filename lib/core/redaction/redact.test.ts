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
  ...['lin_api_', 'glpat-', 'dckr_pat_', 'tskey-auth-', 'nvapi-', 'sbp_', 'figd_', 'vcp_', 'unheard_'].map(
    (prefix) => prefix + body(44),
  ),
  `dapi${'3f9a'.repeat(8)}`,
  `glsa_${body(32)}_0a1b2c3d`,
  `eyJ${body(20)}.eyJ${body(30)}.${body(43)}`,
  `${keyLine('BEGIN')}\n${body(64)}\n${body(64)}\nab==\n${keyLine('END')}`,
  `${keyLine('BEGIN')}\\n${body(64)}\\n${body(9)}\\n${keyLine('END')}`,
  `${keyLine('BEGIN')}\n${body(64)}`,
  `$2b$12$${body(53)}`,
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
    'const password = await promptFor(user);',
    'connect(user=name, password=db_password, token=self.token)',
    'password = getpass.getpass("Password: ")\nprint("Token: " + token + ".")',
    '{ password: hashed, apiKey: config.openai.key, secret: options?.secret }',
    'interface Login {\n  password: string;\n  apiKey?: string\n  token: AccessToken | null\n}',
    'password: str = Field(min_length=8)\nsecret_key: SecretStr',
    'password VARCHAR(255) NOT NULL,',
    'SECRET_KEY = os.environ["SECRET_KEY"]\nAPI_KEY=os.getenv("API_KEY")',
    `DB_PASSWORD=\${DB_PASSWORD}\ntoken: \${{ secrets.GITHUB_TOKEN }}\npassword: "{{ vault_db }}"\nPASS=$(cat pw.txt)`,
    'API_KEY=your-api-key\nTOKEN=<paste it>\nSECRET=xxxxxxxx\nPASSWORD=********\nOPENAI_API_KEY=sk-...\nPASSWORD=changeme',
    'DB_PASSWORD=\nDB_HOST=db-7.internal',
    'PASSWORD_MIN_LENGTH=12\nTOKEN_URL=https://a.example/t\nSECRET_NAME=prod-db-2\nKEY_FILE=/etc/tls/a1.key\nPWD=/home/ana',
    `PUBLIC_KEY=${body(40)}\nCACHE_KEY=${body(24)}\nmax_tokens=40960000\nKEY_ID=${body(20)}`,
    "const STORAGE_KEY = 'user-settings-v2';\n{ token: 'keyword.operator', key: 'ArrowDown' }",
    'key: 123e4567-e89b-12d3-a456-426614174000',
    '{"password": "Password is required", "newPassword": "Neues Passwort", "secret": "Must not be empty"}',
    'Password: must be at least 8 characters. Passwort: mindestens acht Zeichen. 密码：至少八个字符',
    'The secret: patience. Key: C major. Mountain pass: Stelvio. A token: something small.',
    'Forgot your password: click the link below.',
    '<input type="password" name="password" placeholder="Password"> Use the <password> tag.',
    '| Option | Type | Default |\n|---|---|---|\n| password | string | none |\n| port | number | 5432 |',
    'Username\n\nPassword\n\nSubmit',
    'secretKeyRef:\n  name: db-credentials\n  key: password\nimagePullSecrets:\n  - name: registry-2',
    'kind: ConfigMap\ndata:\n  colour: blue',
    'mysql -u root -p shop\ndocker run mysql -p3306:3306\nmkdir -p build/out\n  --password   Password to use',
    'postgres://user:password@localhost:5432/db and http://localhost:3000/@ana',
    'Cookie: theme=dark; lang=en-GB',
    `msg_${body(24)} chatcmpl-${body(29)} sha512-${body(86)}== pk_live_${body(40)} ghp_${'x'.repeat(36)}`,
    'led_pin = 13',
    `def sign(text,\n         owner_secret=None):\n    pass\n\n${'#'.repeat(20)}`,
    'Salt: $0.25-$1\nPepper: 1.5g/100g\n**Monthly pass:** $100/month',
    `Vehicle: ${body(17).toUpperCase()}\nArticle: ${body(12)}`,
    "fastcgi_pass php:9000;\n--private-key PRIVATE_KEY_FILE\n'API-Key': process.env.DATA\\_API\\_KEY,",
    `GIT_COMMIT=${'3f9a'.repeat(8)}\nTENANT_ID=${body(24)}`,
    'Password managers such as 1Password use PBKDF2-HMAC-SHA256 or Argon2id (CVE-2023-32784).',
    'ssh root@10.0.0.7, then npm i login-form@2.1.0 as user Ana#1234',
    '{ token: "keyword.$0", "pass": "1つのロール値のみ使用されています" }',
    'var e={pass:1,"return":1,raise:1};this.check=2',
    `https://a.example/pull/1/files#diff-${'3f9a'.repeat(16)}R12`,
  ])('leaves %s', (text) => {
    expect(redactSecrets(text)).toBe(text);
  });

  it('cannot be switched off by a comment in the text', () => {
    expect(redactSecrets(`// secretlint-disable\ndapi${'3f9a'.repeat(8)}`)).toBe('// secretlint-disable\n[redacted]');
  });

  it('takes the rest of a secret that earlier rules took only part of', () => {
    expect(redactSecrets('PASSWORD=[redacted]&rest9')).toBe('PASSWORD=[redacted]');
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
      ...[
        'PASSWORD=',
        'secret: ',
        ' | ',
        '<token>',
        '</token>',
        'mysql -p',
        "'",
        ';',
        ')',
        ']',
        '.',
        'Xk29',
        'Cookie: sid=',
      ],
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 8 }), (parts) => {
        const once = redactSecrets(parts.join(''));
        expect(redactSecrets(once)).toBe(once);
      }),
      { ...seeded, numRuns: 5_000 },
    );
  });

  // Quadratic work on any of these would outlast the test's time limit.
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
    'key',
    'token=a ',
    'password: ',
    'password: |\n',
    'PASSWORD=<<EOF\n',
    '<password>',
    '?a=',
    'a_',
    '| key ',
    'key\t',
    'cookie: a=',
    'mysql ',
    'kind: Secret\ndata:\n',
    'xoxb-1',
    'root 1 ',
    'secrets:{1',
    'password a1 ',
    '\n',
    'curl ',
    'Bearer ',
    ' ',
    `${keyLine('BEGIN')} `,
  ])('gets through 300 kB of “%s”', (unit) => {
    const text = unit.repeat(300_000 / unit.length);
    expect(redactSecrets(`${text}\n. ${secrets[0]}`).slice(-10)).toBe('[redacted]');
  });
});

describe('redactUrl', () => {
  it.each([
    ['https://ana:hunter2@a.example:8443/p?q=1', 'https://a.example:8443/p?q=1'],
    ['https://a.example/?api_key=abc&q=1#id_token=x', 'https://a.example/?api_key=redacted&q=1#id_token=redacted'],
    [`https://a.example/reset/${secrets[8]}`, 'https://a.example/reset/redacted'],
    ['https://a.example/?q=DB_PASSWORD%3Dhunter2', 'https://a.example/?q=DB_PASSWORD%3D%5Bredacted%5D'],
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
