import { redactionMark } from '../../core/redaction/redact';

const maxDirectives = 8;
const edgeWords = 5;
/** A shorter stretch could match in a menu first, and the browser would scroll there. */
const distinctiveLength = 24;

/** The stretches of a stored quotation that the page shows as they stand: without marks, formulas or redactions. */
function stretchesOf(quote: string): string[] {
  const sentences = new Intl.Segmenter(undefined, { granularity: 'sentence' });
  return quote
    .replaceAll(redactionMark, '\n')
    .replace(/^[ \t]*(?:```.*|#{1,6} |(?:- |\d+\. )+)/gm, '')
    .split(/\n| \| |\$[^$\n]*[\\^_=][^$\n]*\$|…/)
    .flatMap((line) => [...sentences.segment(line)].map(({ segment }) => segment.replace(/\s+/g, ' ').trim()))
    .filter((stretch) => /[\p{L}\p{N}]/u.test(stretch));
}

function encode(text: string): string {
  return encodeURIComponent(text.toWellFormed()).replaceAll('-', '%2D');
}

function directive(stretch: string): string {
  const words = stretch.split(' ');
  const parts = words.length > edgeWords * 2 ? [words.slice(0, edgeWords), words.slice(-edgeWords)] : [words];
  return `text=${parts.map((part) => encode(part.join(' '))).join(',')}`;
}

/** An address that highlights `quote`. Each sentence is matched on its own, so one that has changed spoils no other. */
export function withTextFragment(url: string, quote: string): string {
  const stretches = stretchesOf(quote);
  const distinctive = stretches.filter((stretch) => stretch.length >= distinctiveLength);
  const directives = (distinctive.length ? distinctive : stretches).slice(0, maxDirectives).map(directive);
  if (!directives.length) return url;
  const [address = url] = url.split(':~:');
  return `${address}${address.includes('#') ? '' : '#'}:~:${directives.join('&')}`;
}
