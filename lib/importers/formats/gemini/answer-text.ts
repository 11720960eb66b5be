import { Parser } from 'htmlparser2';

const blocks = /^(?:p|div|h[1-6]|pre|ul|ol|table|blockquote|hr)$/;

/** The text of an answer, with its headings, lists, tables and code marked as in Markdown. A worker has no DOM. */
export function answerText(html: string): string {
  const parts: string[] = [];
  const within = { pre: 0, unseen: 0 };
  let gap = '';
  let mark = '';
  const open = (lines: string): void => {
    if (!mark && lines.length > gap.length) gap = lines;
  };
  const write = (text: string): void => {
    const last = parts.at(-1);
    if (gap && last !== undefined) parts[parts.length - 1] = last.trimEnd() + gap;
    parts.push(mark + text);
    [gap, mark] = ['', ''];
  };
  const parser = new Parser({
    onopentag(name) {
      if (blocks.test(name)) open('\n\n');
      if (name === 'br' || name === 'li' || name === 'tr') open('\n');
      if (name === 'script' || name === 'style') within.unseen++;
      if (name === 'li') mark = '- ';
      if (/^h[1-6]$/.test(name)) mark = `${'#'.repeat(Number(name[1]))} `;
      if ((name === 'td' || name === 'th') && !gap) write(' | ');
      if (name === 'pre' && within.pre++ === 0) write('```\n');
    },
    ontext(text) {
      if (within.unseen > 0) return;
      if (within.pre > 0) return write(text);
      const line = text.replace(/\s+/g, ' ');
      const kept = gap || mark ? line.trimStart() : line;
      if (kept) write(kept);
    },
    onclosetag(name) {
      if (name === 'script' || name === 'style') within.unseen--;
      if (name === 'li' || /^h[1-6]$/.test(name)) mark = '';
      if (name === 'pre' && --within.pre === 0) {
        open('\n');
        write('```');
      }
      if (blocks.test(name)) open('\n\n');
    },
  });
  parser.end(html);
  return parts.join('').trim();
}
