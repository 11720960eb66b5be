import type { PageShape } from './page-shape';

/** What authors call the parts of a page in class names, ids and roles, and in the tags themselves. */
const vocabulary = [
  /\b(?:article|entry|story|post|blog)\b/,
  /(?:content|body|text|prose|markdown|rich ?text|wysiwyg|rte)\b/,
  /\b(?:main|primary)\b/,
  /\b(?:comments?|disqus|respond|discussion)\b/,
  /\b(?:message|msg|answers?|question|reply|replies|thread|topic|forum|cooked|postbit|floor)\b/,
  /\b(?:nav\w*|\w*menu\w*|dropdown|toolbar|topbar|mega)\b/,
  /\b(?:footer|foot|contentinfo|copyright|legal|colophon|bottom)\b/,
  /\b(?:header|masthead|banner|head)\b/,
  /\b(?:aside|sidebar|side|widget|complementary|rail|secondary|right)\b/,
  /\b(?:related|recommend\w*|popular|trending|more|similar|upsell|recent|latest|hot|next|prev\w*|outbrain|taboola)\b/,
  /\b(?:share|sharing|social|follow|like|reactions?|vote|actions?)\b/,
  /\b(?:ads?|advert\w*|sponsor\w*|promo\w*|newsletter|subscri\w+|signup|cta|paywall|login)\b/,
  /\b(?:cookies?|consent|gdpr|modal|popup|dialog|alertdialog|overlay|drawer|onetrust|ot|cky|tooltip|takeover)\b/,
  /\b(?:hidden|hide|d none|invisible|mobile)\b/,
  /\b(?:sig|signature|disclaimer|disclosure|notice|note)\b/,
  /\b(?:meta|byline|author|date|time|user\w*|avatar|profile|bio|info|stats?)\b/,
  /\b(?:breadcrumbs?|pagination|pager|toc|tags?|categor\w+|filters?|facets?|sort|search)\b/,
  /\b(?:figcaption|figure|caption|credit|gallery|image|photo|video|media|slide\w*|carousel|swiper)\b/,
  /\b(?:product|price|description|desc|details?|specs?|specifications?|features?)\b/,
  /\b(?:card|item|teaser|tile|grid|excerpt|summary|result)s?\b/,
  /\b(?:reviews?|testimonials?|ratings?)\b/,
  /\b(?:faqs?|accordion|tabs?|tabpanel|collapse)\b/,
  /\b(?:hero|intro|lead|subtitle|title|headline|heading)\b/,
  /\b(?:form|btn|button|field|input|label|cart)\b/,
  /\b(?:blockquote|quote)\b/,
  /\b(?:pre|code|highlight|docs?|documentation|api)\b/,
];

const tagKinds = [/^p$/, /^h1$/, /^h[2-6]$/, /^(?:li|dd|dt)$/, /^t[rdh]$/, /^pre$/, /^div$/];
const addressKinds = [
  /thread|topic|forum|question|discuss|\/[tq]\/|bbs|community|comments/i,
  /product|\/p\/|\/dp\/|item/i,
  /collection|categor|shop|\/c\//i,
  /docs?\b|api|reference|guide|manual/i,
  /\d{4}|news|blog|article/i,
  /^\/?$/,
];
const declaredKinds = [/article|blogposting/i, /forum|discussion|qapage/i, /product/i, /itemlist|collection/i];

/** One bit for each entry of the vocabulary that `names` use. */
function meaningOf(names: string): number {
  const words = names
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replace(/\S*[[(]\S*|[^a-z]/g, ' ');
  return vocabulary.reduce((bits, pattern, at) => (pattern.test(words) ? bits | (1 << at) : bits), 0);
}

/**
 * Features from the tags, classes and ids of each block and its boxes, and from the page's address and declared type. A
 * name counts less the more of the page its box holds.
 */
export function nameFeatures({ boxes, blocks, sizes, path, kinds }: PageShape): number[][] {
  const known = new Map<string, number>();
  const meant = (names: string): number => known.get(names) ?? known.set(names, meaningOf(names)).get(names)!;
  const closeness: number[][] = [];
  for (const [at, { parent, tag, names }] of boxes.entries()) {
    const bits = at > 0 ? meant(`${tag} ${names}`) : 0;
    const own = 1.1 - sizes[at]! / sizes[0]!;
    closeness.push(vocabulary.map((_, bit) => (bits & (1 << bit) ? own : (closeness[parent]?.[bit] ?? 0))));
  }
  const page = [...addressKinds.map((kind) => kind.test(path)), ...declaredKinds.map((kind) => kind.test(kinds))];
  return blocks.map(({ box, names }) => {
    const inner = meant(names);
    return [
      ...tagKinds.map((kind) => Number(kind.test(boxes[box]!.tag))),
      ...closeness[box]!.map((value, bit) => (inner & (1 << bit) ? 1.2 : value)),
      ...page.map(Number),
    ];
  });
}
