import * as v from 'valibot';
import { sensitivities, slotNames } from '../slots';

/**
 * What a mark recognises its fact by. It holds no readable words, since it is kept after the fact and its sources are
 * forgotten.
 */
const FactLikeness = v.object({
  meaning: v.object({
    subject: v.number(),
    slot: v.picklist(slotNames),
    negative: v.boolean(),
    terms: v.array(v.number()),
  }),
  /** Digests of further stems, any one of which gives the fact away. */
  implied: v.array(v.number()),
  kinds: v.array(v.picklist(sensitivities)),
  /**
   * The mark replaces that of a forgotten source, on a fact that is not sensitive, and so needs a close match as that
   * one did.
   */
  isNarrow: v.optional(v.boolean()),
  /** By embedder, as `packNumbers` writes them. */
  vectors: v.record(v.string(), v.pipe(v.string(), v.regex(/^[A-Za-z0-9+/]+$/))),
});
export type FactLikeness = v.InferOutput<typeof FactLikeness>;

/** What the user has said about sharing one fact. It travels in backups and through sync. */
export const FactMarks = v.object({
  space: v.optional(v.string()),
  neverShare: v.optional(v.boolean()),
  /** With `neverShare`. A mark that arrives without one is given it once its fact is found. */
  likeness: v.optional(FactLikeness),
});
export type FactMarks = v.InferOutput<typeof FactMarks>;

/** Merges two devices' marks on one fact: "never share" if either has it, and the space of `preferred`. */
export function mergeFactMarks(other: FactMarks, preferred: FactMarks): FactMarks {
  const [first, second] = [preferred, other].flatMap(({ likeness }) => likeness ?? []);
  const isSame = JSON.stringify(first?.meaning) === JSON.stringify(second?.meaning);
  return {
    space: preferred.space ?? other.space,
    neverShare: other.neverShare || preferred.neverShare,
    likeness:
      first && second && isSame
        ? { ...first, isNarrow: first.isNarrow && second.isNarrow, vectors: { ...second.vectors, ...first.vectors } }
        : first,
  };
}

/** `own` with the marks of a backup. */
export function withFactMarks(
  own: Record<string, FactMarks>,
  restored: Record<string, FactMarks>,
): Record<string, FactMarks> {
  const merged = Object.entries(restored).map(([key, marks]) => [key, mergeFactMarks(marks, own[key] ?? marks)]);
  return { ...own, ...Object.fromEntries(merged) };
}
