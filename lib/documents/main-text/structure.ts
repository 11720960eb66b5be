import { ancestorsOf, type PageShape, sumsByBox } from './page-shape';

const consentName = /cookie|consent|gdpr|onetrust|dialog/i;
const consentWord = /a[ck][cz]?ept|accett|agree|consent|privacy|zustimm|同意|동의/i;
const longestNotice = 2_000;
const longestShortText = 1_000;
const price = /\p{Sc}\s?\d|\d\s?(?:\p{Sc}|円|元|zł|kr\b|[A-Z]{3}\b)/u;
const longestPrice = 60;
const blocksToPrice = 8;

/** For each box, whether it or a box around it passes `test`. */
function within({ boxes }: PageShape, test: (box: number) => boolean): boolean[] {
  const found = [false];
  for (let box = 1; box < boxes.length; box++) found.push(found[boxes[box]!.parent]! || test(box));
  return found;
}

const hasTag = ({ boxes }: PageShape, box: number, tags: RegExp): boolean => tags.test(boxes[box]!.tag);

/** For each block, whether it lies in a small box beside the content that asks for consent to cookies. */
export function consentNotices(shape: PageShape): boolean[] {
  const { blocks, boxes, sizes } = shape;
  const inContent = within(shape, (box) => hasTag(shape, box, /^(?:main|article)$/));
  const sumOf = (test: (block: PageShape['blocks'][number]) => boolean): Float64Array =>
    sumsByBox(shape, blocks.map(test));
  const content = sumOf(({ box }) => inContent[box]! || hasTag(shape, box, /^h1$/));
  const signs = [
    sumOf(({ text }) => /cookie|クッキー|쿠키/i.test(text)),
    sumOf(({ text, controls, linked }) => controls + linked > 0 && consentWord.test(text)),
  ];
  const inNotice = within(
    shape,
    (box) =>
      sizes[box]! < longestNotice &&
      !content[box] &&
      signs.every((sums) => sums[box]) &&
      consentName.test(`${boxes[box]!.tag} ${boxes[box]!.names}`),
  );
  return blocks.map(({ box }) => inNotice[box]!);
}

/** The blocks of lists and tables, other than of links, that stand between two kept blocks of their own box. */
function enclosed(shape: PageShape, kept: boolean[]): boolean[] {
  const { blocks, boxes, sizes, linkedIn } = shape;
  const [first, last] = [new Map<number, number>(), new Map<number, number>()];
  for (const [at, { box }] of blocks.entries()) {
    if (!kept[at]) continue;
    const { parent } = boxes[box]!;
    if (!first.has(parent)) first.set(parent, at);
    last.set(parent, at);
  }
  return blocks.map(({ box }, at) => {
    const group = ancestorsOf(shape, box).find((each) => hasTag(shape, each, /^(?:ul|ol|dl|table|pre)$/));
    if (group === undefined || linkedIn[group]! > sizes[group]! / 2) return false;
    const { parent } = boxes[group]!;
    return (first.get(parent) ?? at) < at && at < (last.get(parent) ?? at);
  });
}

/** On a product page: the blocks of the product's name and of the price just under it. */
function productNameAndPrice(shape: PageShape): number[] {
  const { blocks, title } = shape;
  const heading = blocks.findIndex(({ box, text }) => hasTag(shape, box, /^h1$/) && title.startsWith(text));
  if (heading < 0) return [];
  const offset = blocks
    .slice(heading + 1, heading + 1 + blocksToPrice)
    .findIndex(({ text, linked }) => !linked && text.length < longestPrice && price.test(text));
  return offset < 0 ? [] : [heading, heading + 1 + offset];
}

/** For each block, whether the page's structure says that it is main text, given the blocks that are `kept` anyway. */
export function impliedByStructure(shape: PageShape, kept: boolean[]): boolean[] {
  const { blocks, sizes } = shape;
  // The classifiers were trained on long pages, where short lines are mostly navigation, so they miss a short `main`.
  const inShortMain = within(shape, (box) => hasTag(shape, box, /^main$/) && sizes[box]! < longestShortText);
  const inNavigation = within(shape, (box) => hasTag(shape, box, /^(?:nav|aside|footer|form|menu)$/));
  const [isEnclosed, heading] = [enclosed(shape, kept), productNameAndPrice(shape)];
  return blocks.map(({ box, text, linked, controls }, at) => {
    if (heading.includes(at)) return true;
    if (inNavigation[box] || controls > text.length / 2) return false;
    return isEnclosed[at]! || (inShortMain[box]! && linked <= text.length / 2);
  });
}
