import type { CaptureOutcome } from '../../protocol/engine/types';
import { type Skipped, skipped } from '../item';

export type Counts = Record<'imported' | 'updated' | 'present' | Skipped['as'], number>;

export type SkipCount = Pick<Skipped, 'as' | 'reason'> & { count: number; examples: string[] };

/** Every conversation, link, document and unread file counts exactly once. */
export type ImportTally = { counts: Counts; reasons: SkipCount[] };

type Verdict = Exclude<keyof Counts, Skipped['as']> | Skipped;

const examplesKept = 20;

export const emptyTally: ImportTally = {
  counts: { imported: 0, updated: 0, present: 0, empty: 0, failed: 0, leftOut: 0 },
  reasons: [],
};

export const handledIn = ({ counts }: ImportTally): number =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);

/** How one item is counted, given the outcome of each of its captures. */
export function verdictOn(name: string, outcomes: CaptureOutcome[]): Verdict {
  const kept = outcomes.filter((outcome) => outcome !== 'forgotten' && outcome !== 'paused');
  if (kept.length === 0 && outcomes.includes('paused'))
    return skipped('leftOut', name, 'It was said while Throughline was paused.');
  if (kept.length === 0)
    return skipped('leftOut', name, 'You forgot it earlier, so it stays forgotten unless you bring it back.');
  if (kept.every((outcome) => outcome === 'added')) return 'imported';
  return kept.every((outcome) => outcome === 'present') ? 'present' : 'updated';
}

export function tallied(before: ImportTally, verdicts: Verdict[]): ImportTally {
  const { counts, reasons } = structuredClone(before);
  for (const verdict of verdicts) {
    counts[typeof verdict === 'string' ? verdict : verdict.as]++;
    if (typeof verdict === 'string') continue;
    const { as, reason, name } = verdict;
    let same = reasons.find((known) => known.as === as && known.reason === reason);
    if (!same) {
      same = { as, reason, count: 0, examples: [] };
      reasons.push(same);
    }
    same.count++;
    if (name && same.examples.length < examplesKept && !same.examples.includes(name)) same.examples.push(name);
  }
  return { counts, reasons };
}
