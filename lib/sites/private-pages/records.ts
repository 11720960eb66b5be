import { stepsOf } from './address';
import { folded } from './phrases';
import { type RecordKind, recordKinds, recordWords } from './record-kinds';
import { recordShapes, type ShapeLikeness } from './record-shapes';

/** Only this many characters are examined, since a record shows what it is near its top. */
export const judgedPageLength = 20_000;
const longestHeading = 70;
const longestLabel = 32;
const shortestParagraph = 160;
/** An article about test results has more running text than this, and a page of them has less. */
const longestProse = 1_200;

export type PageContent = { url?: string; title: string; text: string };

/** `points` add up the evidence: one for the page's name, and up to two each for its labels and its shape. */
type RecordLikeness = { kind: RecordKind; points: number; isNamed: boolean; shape: ShapeLikeness };

/** The parts of a title, between its dashes and bars. */
export const titlePartsOf = (title: string): string[] => folded(title).split(/ [-–—·»:]+ |: | ?\| ?/);

function namesOf({ url, title, text }: PageContent): string[] {
  const top = text.slice(0, judgedPageLength);
  const headings = top.match(/^#{1,2} .*/gm)?.slice(0, 4) ?? top.split('\n', 5);
  const names = [...titlePartsOf(title), ...headings.map(folded), ...(url ? stepsOf(new URL(url)) : [])];
  return names.filter((name) => name.length <= longestHeading);
}

/** What stands before the value in each line or cell, and before each colon. */
function labelsOf(text: string): string[] {
  const openings = text.split(/\n| \| /).map((cell) => /^[^\d:(\p{Sc}]*/u.exec(cell)?.[0] ?? '');
  const beforeColons = text.match(/(?<!\p{L})\p{L}[\p{L} ]{0,24}:/gu) ?? [];
  return [...openings, ...beforeColons].filter((label) => label.length <= longestLabel);
}

export function isArticle(text: string): boolean {
  const paragraphs = text
    .slice(0, judgedPageLength)
    .split('\n')
    .filter((line) => {
      const isLong = line.length >= shortestParagraph / (/[。，]/.test(line) ? 2 : 1);
      return isLong && !line.includes(' | ') && line.replace(/\D/g, '').length < line.length / 12;
    });
  return paragraphs.join('').length > longestProse;
}

function likenessTo(kind: RecordKind, names: string[], text: string): RecordLikeness {
  const { topic, label } = recordWords[kind];
  const isNamed = names.some((name) => topic.test(name));
  // A bank's front page has a row for each account, under the name that the account's own page would have.
  const rows = text.match(/^[^|\n]{1,32}(?= \| .*\d)/gm) ?? [];
  const found = [...labelsOf(text).map((each) => label.exec(each)), ...rows.map((each) => topic.exec(each))];
  const labels = new Set(found.flatMap((match) => match ?? [])).size;
  const shape = recordShapes[kind](text);
  const points = Number(isNamed) + Math.min(2, Math.floor(labels / 2)) + shape;
  return { kind, points, isNamed, shape };
}

/** The kind of record that the page is most like. */
export function likeliestRecord(page: PageContent): RecordLikeness {
  const [names, text] = [namesOf(page), folded(`${page.title}\n${page.text.slice(0, judgedPageLength)}`)];
  const weight = ({ points, isNamed, shape }: RecordLikeness): number => points + Number(isNamed) / 2 + shape / 8;
  return recordKinds
    .map((kind) => likenessTo(kind, names, text))
    .reduce((best, each) => (weight(each) > weight(best) ? each : best));
}
