/** An element around text. A parent comes before its children, and the root is its own parent. */
export type OutlineBox = { parent: number; tag: string; names: string };

/** A run of text between two line breaks of the layout: a paragraph, a list item, a table's row, a code block. */
export type Block = {
  box: number;
  text: string;
  /** How many of its characters lie in links, in controls, and in bold or large type. */
  linked: number;
  controls: number;
  strong: number;
  links: number;
  /** Links that lead within the page. */
  jumps: number;
  /** The class names and ids of the elements inside it. */
  names: string;
};

/** What a page says about itself. `kinds` are its Open Graph and schema.org types. */
export type PageHead = { title: string; description: string; path: string; kinds: string };

/** A page's structure and text, as plain data. */
export type Outline = PageHead & { boxes: OutlineBox[]; blocks: Block[] };

const boxTags =
  `address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure
  footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre section summary table tbody td tfoot th
  thead tr ul`.split(/\s+/);
const isBoxTag = new Set(boxTags);
const layoutInRow = 'table, p + p, div div div, h1, h2, h3, ul, pre';
const longestNames = 200;

function namesOf(element: Element): string {
  if (!element.hasAttributes()) return '';
  const names = ['class', 'id', 'role', 'itemprop', 'data-testid'].map((name) => element.getAttribute(name) ?? '');
  return names.join(' ').trim().slice(0, longestNames);
}

type Inside = { link: boolean; control: boolean; strong: boolean; whole: boolean };

/** The boxes and blocks under `root`, and for each block the text nodes that make it up. */
export function outlineOf(root: Element): Pick<Outline, 'boxes' | 'blocks'> & { nodes: Text[][] } {
  const boxes: OutlineBox[] = [{ parent: 0, tag: 'body', names: '' }];
  const blocks: Block[] = [];
  const nodes: Text[][] = [];
  const blank = (): Block => ({ box: 0, text: '', linked: 0, controls: 0, strong: 0, links: 0, jumps: 0, names: '' });
  let block = blank();
  let run: Text[] = [];

  function endBlock(): void {
    const text = block.text.replace(/\s+/g, ' ').trim();
    if (text) {
      blocks.push({ ...block, text });
      nodes.push(run);
    }
    block = blank();
    run = [];
  }

  function addText(node: Text, box: number, inside: Inside): void {
    const { length } = node.data.replace(/\s+/g, ' ').trim();
    if (length > 0) block.box = box;
    block.text += node.data;
    if (inside.link) block.linked += length;
    if (inside.control) block.controls += length;
    if (inside.strong) block.strong += length;
    run.push(node);
  }

  function visit(element: Element, box: number, outer: Inside): void {
    const tag = element.localName;
    const href = tag === 'a' ? element.getAttribute('href') : null;
    const inside = {
      link: outer.link || href !== null,
      control: outer.control || tag === 'button' || tag === 'label',
      strong: outer.strong || tag === 'b' || tag === 'strong' || tag === 'th',
      whole: outer.whole || tag === 'pre' || (tag === 'tr' && !element.querySelector(layoutInRow)),
    };
    const isBox = !outer.whole && isBoxTag.has(tag);
    const wrapsBoxes =
      !isBox && !outer.whole && tag !== 'a' && isBoxTag.has(element.firstElementChild?.localName ?? '');
    if (isBox || wrapsBoxes) {
      endBlock();
      const own = boxes.push({ parent: box, tag, names: namesOf(element) }) - 1;
      visitChildren(element, own, inside);
      endBlock();
      return;
    }
    if (href !== null) block.links++;
    if (href?.startsWith('#')) block.jumps++;
    if (tag === 'br' || isBoxTag.has(tag)) block.text += ' ';
    if (block.names.length < longestNames) block.names += ` ${tag === 'time' ? 'time ' : ''}${namesOf(element)}`;
    visitChildren(element, box, inside);
  }

  function visitChildren(element: Element, box: number, inside: Inside): void {
    for (let child = element.firstChild; child; child = child.nextSibling) {
      if (child.nodeType === child.TEXT_NODE) addText(child as Text, box, inside);
      else if (child.nodeType === child.ELEMENT_NODE) visit(child as Element, box, inside);
    }
  }

  visitChildren(root, 0, { link: false, control: false, strong: false, whole: false });
  endBlock();
  return { boxes, blocks, nodes };
}

export function pageHeadOf(page: Document, path: string): PageHead {
  const meta = (selector: string): string => page.querySelector(selector)?.getAttribute('content') ?? '';
  const linkedData = Array.from(
    page.querySelectorAll('script[type="application/ld+json"]'),
    (each) => each.textContent,
  );
  const kinds = new Set([
    meta('meta[property="og:type"]'),
    ...(linkedData.join().match(/(?<="@type"\s{0,3}:[\s[]{0,9}")\w+/g) ?? []),
    ...Array.from(page.querySelectorAll('[itemtype]'), (each) => each.getAttribute('itemtype')?.split('/').at(-1)),
  ]);
  const description = meta('meta[name="description" i], meta[property="og:description"]');
  return { title: page.title, description, path, kinds: [...kinds].join(' ') };
}
