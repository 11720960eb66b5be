const blockTags = new Set(
  `address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure footer form
   header hgroup hr legend li main nav p section summary tbody td tfoot th thead tr`.split(/\s+/),
);
const code = 'pre, [data-markdown-copy="code-block"]';
const invisible = /[\u00ad\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069\u{e0000}-\u{e007f}]/gu;

function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

function codeOf(node: Node): string {
  if (!isElement(node)) return node.nodeType === node.TEXT_NODE ? (node.nodeValue ?? '') : '';
  if (node.localName === 'br') return '\n';
  const text = [...node.childNodes].map(codeOf).join('');
  return node.localName === 'div' && text && !text.endsWith('\n') ? `${text}\n` : text;
}

function codeBlock(element: Element): string[] {
  // Chat sites wrap the code in a second `pre`, under a header that is not code.
  const text = codeOf(element.querySelector('pre, .cm-content') ?? element)
    .replace(/^\n+/, '')
    .trimEnd();
  return text ? [`\`\`\`\n${text}\n\`\`\``] : [];
}

function list(element: Element): string[] {
  const first = Number(element.getAttribute('start') ?? 1) || 0;
  const items = [...element.children].map((item) => blocksOf(item).join('\n')).filter(Boolean);
  const lines = items.map((item, index) => {
    const marker = element.localName === 'ol' ? `${first + index}. ` : '- ';
    return marker + item.replaceAll('\n', `\n${' '.repeat(marker.length)}`);
  });
  return lines.length ? [lines.join('\n')] : [];
}

function table(element: HTMLTableElement): string[] {
  const isLayout = element.querySelector('table, pre, h1, h2, h3, p + p');
  if (isLayout) return blocksOf(element);
  // Under headers an empty cell holds the others in their columns. Elsewhere it is a spacer.
  const hasHeaders = element.querySelector('th') !== null;
  const rows = [...element.rows].map((row) => {
    const cells = [...row.cells].map(oneLine);
    const filled = hasHeaders ? cells.slice(0, cells.findLastIndex(Boolean) + 1) : cells.filter(Boolean);
    return filled.join(' | ').trim();
  });
  return [element.caption ? oneLine(element.caption) : '', rows.filter(Boolean).join('\n')].filter(Boolean);
}

function oneLine(element: Element): string {
  return blocksOf(element).join(' ').replaceAll('\n', ' ');
}

/** Undefined for an inline element. */
function asBlocks(element: Element): string[] | undefined {
  const tag = element.localName;
  if (element.matches(code)) return codeBlock(element);
  if (tag === 'ul' || tag === 'ol') return list(element);
  if (tag === 'table') return table(element as HTMLTableElement);
  if (/^h[1-6]$/.test(tag)) {
    const heading = oneLine(element);
    return heading ? [`${'#'.repeat(Number(tag[1]))} ${heading}`] : [];
  }
  return blockTags.has(tag) ? blocksOf(element) : undefined;
}

function blocksOf(root: Element): string[] {
  const blocks: string[] = [];
  let line = '';
  const endLine = (): void => {
    const text = line
      .replace(/ +/g, ' ')
      .replace(/ ?\n ?/g, '\n')
      .replaceAll('\u00a0', ' ')
      .trim();
    if (text) blocks.push(text.replace(/\n{3,}/g, '\n\n'));
    line = '';
  };
  const visit = (node: Node): void => {
    if (node.nodeType === node.TEXT_NODE) line += node.nodeValue?.replace(/[\t\n\r\f]/g, ' ');
    if (!isElement(node)) return;
    const inner = asBlocks(node);
    if (inner) {
      endLine();
      for (const block of inner) blocks.push(block);
    } else if (node.localName === 'br') line += '\n';
    else node.childNodes.forEach(visit);
  };
  root.childNodes.forEach(visit);
  endLine();
  return blocks;
}

/** Plain text with a blank line between blocks. Only headings, lists, code blocks and table cells are marked. */
export function readableText(root: Element): string {
  return blocksOf(root).join('\n\n').replace(invisible, '');
}
