import type { SecretSpan } from './spans';

const heading =
  /\b(?:recovery|back-?up|emergency|scratch|one-time|2fa|mfa)[ _-]?codes\b|wiederherstellungscodes|c[oó]digos de (?:recupera\S+|respaldo)|codes de (?:r[ée]cup[ée]ration|secours)|(?:リカバリー?|バックアップ)コード|恢复代?码|备用验证码|(?:복구|백업) 코드/giu;
const code =
  /(?<![\w./:-])(?:\d{4} \d{4}(?: \d{4})?|[a-z\d]{4,8}(?:-[a-z\d]{4,8}){1,3}|[a-z\d]{8,16})(?![\w/-]|[.:]\w)/gi;
/** Between two codes there is at most a list's bullet or number. */
const separator = /^[\s,;|*`•-]*(?:\d{1,2}[.)][\s`]*)?$/;
const date = /^(?:19|20)\d\d(?:[01]\d[0-3]\d|[ -](?:19|20)\d\d)$/;

const leastCodes = 3;
const farthestStart = 300;
const longestList = 800;

const shapeOf = (text: string): string => text.replace(/[a-z\d]/gi, 'x');

function listIn(text: string): SecretSpan[] {
  const lists: RegExpExecArray[][] = [];
  for (const match of text.matchAll(code)) {
    const last = lists.at(-1)?.at(-1);
    const follows =
      last &&
      shapeOf(last[0]) === shapeOf(match[0]) &&
      separator.test(text.slice(last.index + last[0].length, match.index));
    if (follows) lists.at(-1)?.push(match);
    else if (match.index <= farthestStart) lists.push([match]);
  }
  const isRandom = ({ 0: each }: RegExpExecArray): boolean => /\d/.test(each) && !date.test(each);
  return lists
    .filter((list) => list.length >= leastCodes && list.filter(isRandom).length > list.length / 2)
    .flatMap((list) => list.map(({ index, 0: each }) => ({ start: index, end: index + each.length })));
}

/** A list of codes of one shape, soon after words that call them recovery or backup codes. */
export function recoveryCodes(text: string): SecretSpan[] {
  return [...text.matchAll(heading)].flatMap(({ index }) =>
    listIn(text.slice(index, index + farthestStart + longestList)).map(({ start, end }) => ({
      start: index + start,
      end: index + end,
    })),
  );
}
