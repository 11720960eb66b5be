import { assistantNameAt } from '../chats/conversation';
import type { Card, Match } from '../memory/recall/card';

const lineBreak = /\r\n|[\n\v\f\r\u0085\u2028\u2029]/;
const invisibleRun = /(?:(?!\t)[\p{Cc}\p{Default_Ignorable_Code_Point}])+/gu;
/** Emoji, Persian and the Indic scripts are misspelt without these, where they follow such a character. */
const spelling = /(?<=[^\p{ASCII}\p{Script=Latin}\s])(?:\u200C|\u200D|\uFE0F\u200D?)/uy;

/** Hidden characters could carry instructions to an assistant that the user never saw. */
function visible(line: string): string {
  return line.replace(invisibleRun, (run, offset: number) => {
    spelling.lastIndex = offset;
    return spelling.exec(line)?.[0] === run ? run : '';
  });
}

function originOf(card: Card, match: Match): string {
  if (card.kind === 'note') return 'my note';
  const title = card.title.trim() && `“${card.title.trim()}”`;
  if (card.kind !== 'chat') return title || `a ${card.kind}`;
  const assistant = assistantNameAt(card.url) ?? 'the assistant';
  const other = match.speaker ?? (match.author === 'assistant' ? assistant : 'someone else');
  return `${match.author === 'self' ? 'my' : `${other}’s`} message in ${title ? `the chat ${title}` : 'a chat'}`;
}

/** The text that Insert puts in a page: where and when it is from, then the passage with every line marked as quoted. */
export function quotationOf(card: Card, match: Match): string {
  const date = new Date(match.at).toLocaleDateString(undefined, { dateStyle: 'medium' });
  const details = [card.site, match.page && `page ${match.page}`, date].filter(Boolean).join(', ');
  const heading = `From ${originOf(card, match)} (${details}):`.split(lineBreak).map(visible).join(' ');
  const lines = match.text.trim().split(lineBreak);
  return `${heading}\n${lines.map((line) => `> ${visible(line)}`.trimEnd()).join('\n')}\n`;
}
