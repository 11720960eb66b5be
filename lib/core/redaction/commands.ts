import { anyOf, endOf, type SecretSpan } from './spans';
import { isSecretValue } from './values';

/** One word of a shell, with its quotation marks. */
const argument = String.raw`("[^"\n]{1,256}"|'[^'\n]{1,256}'|[^\s"'\x60-][^\s\x60]{0,255})`;
const quoted = String.raw`("[^"\n]{1,256}"|'[^'\n]{1,256}')`;
/** Further arguments of the same command, also on continued lines. */
const others = String.raw`(?= )(?:[^\n|;&]|\\\n){0,300}?(?<=\s)`;

const withFlag = (programs: string, flag: string): string =>
  String.raw`\b${anyOf(programs)}${others}${flag}${argument}`;

/** Each pattern captures a password that is recognised only by its position. */
const patterns = [
  withFlag(String.raw`mysql\w{0,8}, mariadb(?:-\w{1,8})?, 7z[az]?, unrar, rar`, '-p'),
  withFlag(
    '(?:docker|podman|helm registry|az|oc|cf|skopeo) login, mongo(?:sh|dump|restore|export|import)?, cqlsh, cypher-shell',
    '-p ?',
  ),
  withFlag('sqlcmd, bcp, osql, mosquitto_[ps]ub, zip, unzip, ipmitool', '-P ?'),
  withFlag('(?:redis|valkey)-cli', '-a '),
  withFlag('ldap(?:search|add|modify|delete|whoami|passwd)', '-w ?'),
  withFlag('openssl', '(?:-k |-pass(?:in|out|word)? pass:)'),
  withFlag('ssh-keygen', '-[NP] '),
  withFlag('smbclient, rpcclient', String.raw`-U ?[\w\\/.-]{1,64}%`),
  String.raw`\bsshpass -p ?${argument}`,
  String.raw`\bhtpasswd -[a-zA-Z]{0,4}b[a-zA-Z]{0,4} (?:\S{1,100} ){1,2}${argument}(?=[ \t]*(?:\n|$))`,
  String.raw`\b(?:rabbitmqctl (?:add_user|change_password)|wpa_passphrase) \S{1,64} ${argument}`,
  String.raw`\b(?:curl|https?|xh)${others}(?:-[uUa] ?|--(?:proxy-)?user[ =]|--auth[ =])(?:"[\w.@\\+-]{0,64}:([^"\n]{1,256})(?=")|'[\w.@\\+-]{0,64}:([^'\n]{1,256})(?=')|[\w.@\\+-]{0,64}:${argument})`,
  String.raw`\b(?:sqlplus|expdp|impdp) (?:-\w )?\w{1,64}/([^\s@]{1,128})`,
  String.raw`\becho (?:-n )?${argument}(?= ?\| ?(?:sudo -S|[^\n|]{0,120}(?:--password-stdin|passwd --stdin)))`,
  String.raw`\becho ["']?\w{1,32}:([^\s"']{1,128})(?=["']? ?\| ?(?:sudo )?chpasswd)`,
  String.raw`\bConvertTo-SecureString (?:-String )?${quoted}`,
  String.raw`\b(?:IDENTIFIED|identified) (?:(?:WITH|with) \w{1,40} )?(?:BY|by) ${quoted}`,
  String.raw`\bIDENTIFIED BY (?!PASSWORD|RANDOM)([^\s"';]{1,128})`,
  String.raw`(?:\bauth ?= ?|BasicAuth|NetworkCredential|PasswordCredentials|\.login|\.basic)\(["'][^"'\n]{1,100}["'], ?${quoted}(?=\))`,
  String.raw`\b(?:WiFi\.begin\(|getConnection\([^\n,]{1,200}, ?)"[^"\n]{1,100}", ?${quoted}(?=\))`,
  String.raw`\b(?:jwt\.(?:sign|verify|encode|decode)|createHmac)\([^\n()]{1,200}?, ?${quoted}(?=\)|, ?(?:\{|alg))`,
  // The text of a Wi-Fi QR code.
  String.raw`\bWIFI:(?:[A-Z]:[^;\n]{0,64};){0,3}P:([^;\n]{1,64})`,
  // A line of .pgpass.
  String.raw`^[\w.*-]{1,100}:(?:\d{4,5}|\*):[A-Za-z*][\w*-]{0,63}:[A-Za-z*][\w*.@-]{0,63}:(\S{1,256})$`,
].map((source) => new RegExp(source, 'gm'));

/** Passwords among the arguments of commands, statements and calls. */
export function passwordArguments(text: string): SecretSpan[] {
  return patterns.flatMap((pattern) =>
    [...text.matchAll(pattern)].flatMap((match) => {
      const word = match.slice(1).find(Boolean) ?? '';
      const { start, end } = endOf(match, word);
      const span = /^(["']).*\1$/.test(word) ? { start: start + 1, end: end - 1 } : { start, end };
      const value = text.slice(span.start, span.end);
      // `docker run mysql -p3306:3306` publishes a port.
      return !/^\d+:\d+$/.test(value) && isSecretValue(value, 'password', 'literal') ? [span] : [];
    }),
  );
}
