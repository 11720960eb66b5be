import { anyClosing, anyOpening } from './block-marks';

const quotedLine = String.raw`[ \t]{0,8}(?:\\?>|&gt;)`;
const headingLine = String.raw`From [^\n]{1,1400}\([^\n()]{0,300}\d{4}[^\n()]{0,30}\):`;
const blockLine = new RegExp(String.raw`^(?:\s*$|${quotedLine}|\s{0,8}\\?[-*•] [^:]{1,80}: |${headingLine})`);
/** Without any mark, only the very words of `originOf` tell a heading from a user's own "From Ana (May 2024):". */
const ownHeading = String.raw`^(?=From (?:my note \(|a (?:page|document|link|selection) \(|“|[^\n]{1,200} message in (?:the chat “|a chat \()))`;
const bareQuotation = new RegExp(String.raw`${ownHeading}${headingLine}(?:\n{1,2}${quotedLine}[^\n]*)+`, 'gm');

/** What follows a block whose closing mark was deleted or cut off. */
function afterItems(text: string): string {
  const lines = text.split('\n').slice(1);
  const own = lines.findIndex((line) => !blockLine.test(line));
  return own < 0 ? '' : lines.slice(own).join('\n');
}

/** What precedes a block whose opening mark was deleted. */
function beforeItems(text: string): string {
  const lines = text.split('\n');
  return lines.slice(0, lines.findLastIndex((line) => !blockLine.test(line)) + 1).join('\n');
}

/**
 * The text without any blocks of suggestions that were inserted into it. Blocks are recognised by their form alone, so
 * this also works on exports and on other devices.
 */
export function withoutBlocks(text: string): string {
  const kept = text.split(anyOpening).flatMap((stretch, at) => {
    const parts = stretch.split(anyClosing);
    if (at > 0 && parts.length === 1) return afterItems(stretch);
    const outside = at > 0 ? parts.slice(1) : parts;
    return outside.map((part, place) => (place < outside.length - 1 ? beforeItems(part) : part));
  });
  const parts = kept.flatMap((part) => part.split(bareQuotation));
  if (parts.length === 1) return text;
  return parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join('\n');
}
