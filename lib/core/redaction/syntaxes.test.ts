import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { redactSecrets } from './redact';

// In a template, NAME stands for a name and § for its value.
const filled = (template: string, value: string, name = ''): string =>
  template.replaceAll('NAME', name).replaceAll('§', () => value);

const templates = [
  'NAME=§',
  'HOST=db.example\nNAME=§\nPORT=5432',
  'export NAME="§"',
  "NAME='§' npm start",
  'NAME=§ # rotated in May',
  '$env:NAME = "§"',
  'ENV NAME §',
  'docker run -e NAME=§ -d app',
  'docker run -e "NAME=§" app',
  'environment:\n  - NAME=§\n  - DEBUG=1',
  'db:\n  NAME: §\n  port: 5432',
  'NAME: >-\n  §\nport: 5432',
  '- name: NAME\n  value: "§"',
  '{"NAME":"§","port":5432}',
  '"{\\"NAME\\": \\"§\\"}"',
  '[{"name": "NAME", "value": "§"}]',
  '[db]\nNAME = §\nport = 5432',
  'NAME = """§"""',
  '<NAME>§</NAME>',
  '<db NAME="§" port="5432"/>',
  '<add key="NAME" value="§" />',
  '<property name="NAME">§</property>',
  '<key>NAME</key>\n<string>§</string>',
  'variable "NAME" {\n  type    = string\n  default = "§"\n}',
  'const NAME: string = "§";',
  'NAME := "§"',
  "define('NAME', '§');",
  "config['NAME'] = '§'",
  "['NAME' => '§']",
  '**NAME:** §',
  '- **NAME**: `§`',
  '| Setting | Value |\n|---|---|\n| NAME | § |\n| Port | 5432 |',
  '| User | NAME | Host |\n|---|---|---|\n| ana | § | db-7 |',
  'Host | db.example\nNAME | §',
  'User\tNAME\nana\t§',
];

const passwordNames = [
  'password',
  'SMTP_PASSWORD_PROD',
  'dbPassword',
  'DB_PASS',
  'spring.datasource.password',
  'PGPASSWORD',
  'admin-pwd',
];
const keyNames = [
  'AZURE_OPENAI_KEY',
  'ENCRYPTION_KEY',
  'clientSecret',
  'x-api-key',
  'NPM_TOKEN',
  'SECRET_KEY_BASE',
  'auth_token',
];

const run = (characters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength, maxLength, size: 'max' });
const withSymbols = fc
  .tuple(
    run('bdgkqzBDGKQZ', 2, 4),
    run('23456789', 1, 2),
    run('.()&$#!%^*+=/?@~_-', 1, 2),
    run('bdgkqzBDGKQZ23456789', 4, 9),
    run('!#=)', 0, 1),
  )
  .map((parts) => parts.join(''));
const random = fc
  .uint8Array({ minLength: 12, maxLength: 48 })
  .chain((bytes) =>
    fc
      .constantFrom('hex', 'base64', 'base64url')
      .map((encoding) => createHash('sha512').update(bytes).digest().subarray(0, bytes.length).toString(encoding)),
  );

describe('pasted configuration', () => {
  it.each(templates)('loses all of its secret, and nothing else, in %j', (template) => {
    const pairs = fc.oneof(
      fc.tuple(
        fc.constantFrom(...passwordNames),
        fc.oneof(withSymbols, random, fc.constantFrom('sunshine', 'Blue.Heron', 'Grüße2024')),
      ),
      fc.tuple(fc.constantFrom(...keyNames), fc.oneof(withSymbols, random)),
    );
    fc.assert(
      fc.property(pairs, ([name, value]) => {
        expect(redactSecrets(filled(template, value, name))).toBe(filled(template, '[redacted]', name));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it.each([
    'Server=db;User Id=sa;Password=§;Encrypt=true',
    'host=db user=ana password=§ dbname=shop',
    'mongodb+srv://ana:§@cluster.example/shop',
    'ana:§@tcp(db:3306)/shop',
    'machine a.example login ana password §',
    'machine a.example\n  login ana\n  password §',
    'db.example:5432:shop:ana:§',
    'requirepass §',
    'mysql -u root -p§ shop',
    "mysqldump -h db \\\n  -p'§' shop",
    'sshpass -p § ssh ana@a.example',
    'docker login -u ana -p § registry.example',
    'redis-cli -h cache -a § ping',
    'tool --db-password § --verbose',
    'tool --password=§',
    "curl -u 'ana:§' https://a.example",
    "CREATE USER ana IDENTIFIED BY '§';",
    "ALTER ROLE ana WITH PASSWORD '§';",
    'source.setPassword("§");',
    'Cookie: theme=dark; sessionid=§; lang=en',
    'apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\ndata:\n  first: §\n  second: |\n    §\ntype: Opaque',
    'data:\nfirst: §\nkind: Secret',
    '{"kind": "Secret", "data": {"first": "§"}, "type": "Opaque"}',
    'user,password,role\nana,§,admin\nbo,§,guest',
    'User\n\nana\n\nPassword\n\n§\n\nPort',
    'Password for the staging database: §',
    'Log in with user: ana, password: §, then wait.',
    'api_keys:\n  - §\n  - §',
    ...[
      'Passwort',
      'Mot de passe ',
      'Contraseña',
      'Senha',
      'Hasło',
      'Пароль',
      '数据库密码',
      'パスワード',
      '비밀번호',
      'Clave API',
    ].map((label) => `${label}: §`),
    '密码：§，用户：ana',
  ])('loses its password in %j', (template) => {
    for (const value of ['Tr0ub4dor&3x', 'k9$Lm.2(q#Zw', 'hunter2hunter'])
      expect(redactSecrets(filled(template, value))).toBe(filled(template, '[redacted]'));
  });

  it.each([
    'enable secret 0 §',
    'fastcgi_param DB_PASSWORD §;',
    'nmcli dev wifi connect home password §',
    'vault kv put secret/app db=§',
    'password <- "§"',
    '{password, "§"}',
    "INSERT INTO users (name, password) VALUES ('ana', '§');",
    "const secret = process.env.JWT_SECRET || '§';",
    `url: \${DB_PASSWORD:-§}`,
    "jwt.sign(payload, '§')",
    '<meta-data android:name="com.example.API_KEY"\n  android:value="§" />',
    '<tr><td>Password</td><td>§</td></tr>',
    '{"key":"password","type":"text","value":"§"}',
    'DB_PASSWORD:\n  description: Of the shop\n  default: §',
    'secrets:\n  mail: §\n  db: §\nport: 1',
    'mysqli_connect("localhost", "root", "§", "shop");',
    'Login: ana / §',
    'user=ana&password=§',
    'WIFI:T:WPA;S:home;P:§;;',
  ])('loses what looks like a password near its name or its user in %j', (template) => {
    for (const value of ['Gv7!mzq.Pa2x', 'harbour#Lamp41x', 'kT9wz4Lq8n'])
      expect(redactSecrets(filled(template, value))).toBe(filled(template, '[redacted]'));
  });

  it.each(['MAILER=§', 'export WEATHER="§"', 'https://a.example/?q=Porto&appid=§', '{"kty":"EC","d":"§"}'])(
    'loses a random value in %j',
    (template) => {
      const value = createHash('sha256').update(template).digest('hex');
      expect(redactSecrets(filled(template, value))).toBe(filled(template, '[redacted]'));
    },
  );

  it.each([
    ['Wi-Fi: Home\nKey: §', 'Gv7!mzq.Pa2x'],
    ['password: §', 'correct horse battery staple'],
    ['SMTP_PASSWORD=§', 'qwer tyui opas dfgh'],
    ['passphrase = "§"', 'purple \\" monkey 42'],
    ["password: '§'", "it''s-mine-7"],
    ['private_key: |\n  §\nport: 1', 'b3BlbnNzaC1rZXk3\n  dG9vayB0aGUgcmVzdA=='],
    ['JWT_SECRET=§', 'keyboardcat'],
    ['PIN: §', '4821'],
  ])('loses all of a value of several words or lines in %j', (template, value) => {
    expect(redactSecrets(filled(template, value))).toBe(filled(template, '[redacted]'));
  });
});
