import { getDomainWithoutSuffix } from 'tldts';
import { chooseMainBlocks } from '../../lib/documents/main-text/choose';
import {
  type BlockClassifier,
  type BlockClassifiers,
  firstRows,
  mainTextChancesOf,
  secondRows,
  squash,
} from '../../lib/documents/main-text/judge';
import type { Outline } from '../../lib/documents/main-text/outline';
import { type PageShape, shapeOf } from '../../lib/documents/main-text/page-shape';
import { PageAnswers, pageFigures } from '../eval/pages';
import { inEachPage } from '../eval/saved-pages';
import { FileTasks, readAnswers, readTasks } from '../eval/set';
import { shingleLength, shinglesOf, tokensOf } from '../eval/shingles';
import { seededRandom } from '../node/random';
import type { Example } from './example';
import { inFolds } from './folds';
import { type Growth, growForest } from './grow-forest';
import type * as outlinePage from './outline-page';
import { type Schooling, trainNetwork } from './train-network';

type Target = Omit<Example, 'row'>;
type Page = { id: string; site: string; shape: PageShape; rows: number[][]; targets: Target[] };

const growth: Growth = { trees: 150, depth: 5, rate: 0.08, exampleShare: 0.5, featureShare: 0.3, damping: 15 };
const schooling: Schooling = { units: 24, draws: 150_000, rate: 0.004, decay: 0.004, noise: 0.6 };
const lightest = 0.01;

/** A block is as much main text as the wanted text has shingles over it. It weighs what it would cost in F1. */
function targetsOf({ blocks }: Outline, text: string): Target[] {
  const wanted = shinglesOf(tokensOf(text, true));
  const isWanted = new Set(wanted);
  const tokens = blocks.map((block) => tokensOf(block.text, true));
  const all = tokens.flat();
  const covered = new Uint8Array(all.length);
  for (const [at, shingle] of shinglesOf(all).entries())
    if (isWanted.has(shingle)) covered.fill(1, at, at + shingleLength);
  let first = 0;
  return tokens.map(({ length }) => {
    const hits = covered.subarray(first, first + length).reduce((a, b) => a + b, 0);
    first += length;
    return { label: hits / (length || 1), weight: Math.min(0.1, (length + 2) / (wanted.length + 200)) };
  });
}

const examplesOf = (rows: number[][], { targets }: Page): Example[] =>
  rows.map((row, at) => ({ row, ...(targets[at] as Target) }));

function judgeOf(examples: Example[]): BlockClassifier {
  // Most blocks are a word or two in a menu. A share of those, made heavier, teaches the trees the same.
  const random = seededRandom(1);
  const sample = examples.flatMap((example) =>
    random() * lightest < example.weight ? [{ ...example, weight: Math.max(example.weight, lightest) }] : [],
  );
  const squashed = sample.map((example) => ({ ...example, row: squash(example.row) }));
  return { forest: growForest(sample, growth), network: trainNetwork(squashed, schooling) };
}

/** The second judge learns from first judgements of sites that the first had not seen, as it will meet them. */
function judgesOf(pages: Page[]): BlockClassifiers {
  const aloneOf = (some: Page[]): BlockClassifier => judgeOf(some.flatMap((page) => examplesOf(page.rows, page)));
  const examples = inFolds(pages, 3, ({ site }) => site).flatMap(({ training, held }) => {
    const alone = aloneOf(training);
    return held.flatMap((page) => examplesOf(secondRows(page.shape, page.rows, alone), page));
  });
  return { alone: aloneOf(pages), inCompany: judgeOf(examples) };
}

/** Prints the figures of five-fold cross-validation by site, and returns the judges that all the pages give. */
export async function trainMainText([folder = '']: string[]): Promise<BlockClassifiers> {
  const { files } = await readTasks(folder, FileTasks);
  const answers = await readAnswers(folder, PageAnswers);
  if (!answers) throw new Error(`${folder} has no answers to learn from.`);
  const outlines = await inEachPage<typeof outlinePage, string>(
    folder,
    new URL('outline-page.ts', import.meta.url),
    (module) => module.evaluate(({ outline }) => JSON.stringify(outline())),
  );
  const pages = files.map(({ id, url }): Page => {
    const shape = shapeOf(JSON.parse(outlines[id] as string));
    const site = getDomainWithoutSuffix(url ?? '') ?? id;
    return { id, site, shape, rows: firstRows(shape), targets: targetsOf(shape, answers[id]?.text ?? '') };
  });
  const texts = inFolds(pages, 5, ({ site }) => site).flatMap(({ training, held }) => {
    const judges = judgesOf(training);
    return held.map(({ id, shape }) => {
      const kept = chooseMainBlocks(shape, mainTextChancesOf(shape, judges));
      return [id, shape.blocks.flatMap(({ text }, at) => (kept[at] ? [text] : [])).join('\n')];
    });
  });
  console.log(JSON.stringify(pageFigures(answers, Object.fromEntries(texts))));
  return judgesOf(pages);
}
