import * as v from 'valibot';
import type * as extract from '../../lib/content/pages/extract';
import { redactSecrets } from '../../lib/core/redaction/redact';
import { inEachPage } from './saved-pages';
import { type Evaluation, type Figures, meansOf, readAnswers } from './set';
import { sharedBy, shinglesOf, tokensOf } from './shingles';

export const PageAnswers = v.record(v.string(), v.object({ text: v.string(), type: v.string(), cjk: v.boolean() }));

/** F1 of the mean precision and the mean recall, overall and by type of page. */
export function pageFigures(answers: v.InferOutput<typeof PageAnswers>, texts: Record<string, string>): Figures {
  const rows = Object.entries(answers).flatMap(([id, { text, type, cjk }]) => {
    const [wanted = [], kept = []] = [text, texts[id] ?? ''].map((each) => shinglesOf(tokensOf(each, cjk)));
    const shared = sharedBy(wanted, kept);
    const shares = ['', ` ${type}`].flatMap((group) => [
      [`R${group}`, shared / wanted.length] as const,
      ...(kept.length > 0 ? [[`P${group}`, shared / kept.length] as const] : []),
    ]);
    return [...shares, ['lost half', shared < wanted.length / 2] as const];
  });
  // Rounding waits until the two means have been combined.
  const means = meansOf(rows, (share) => share);
  const groups = Object.keys(means).flatMap((name) => (name.startsWith('R') ? [name.slice(1)] : []));
  return meansOf([
    ...groups.map((group) => {
      const [precision = 0, recall = 0] = [means[`P${group}`], means[`R${group}`]];
      return [`F1${group}`, (2 * precision * recall) / (precision + recall || 1)] as const;
    }),
    ['lost half', means['lost half'] ?? 0],
  ]);
}

export async function evaluatePages(folder: string): Promise<Evaluation> {
  const predictions = await inEachPage<typeof extract, string>(
    folder,
    new URL('../../lib/content/pages/extract.ts', import.meta.url),
    async (module) => redactSecrets(await module.evaluate(({ extractPage }) => extractPage().text)),
  );
  const answers = await readAnswers(folder, PageAnswers);
  return { predictions, figures: answers && pageFigures(answers, predictions) };
}
