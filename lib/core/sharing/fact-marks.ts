import * as v from 'valibot';
import { sensitivities, slotNames } from '../slots';

/** What a mark knows its fact by. It holds no readable word, since it outlives the fact and the fact's sources. */
const Likeness = v.object({
  meaning: v.object({
    subject: v.number(),
    slot: v.picklist(slotNames),
    negative: v.boolean(),
    terms: v.array(v.number()),
  }),
  /** Digests of further stems, any one of which gives the fact away. */
  implied: v.array(v.number()),
  kinds: v.array(v.picklist(sensitivities)),
  /** It stands in for a forgotten source's mark on a fact that is not sensitive, and covers no more than that did. */
  isNarrow: v.optional(v.boolean()),
  /** By embedder, as `packNumbers` writes them. */
  vectors: v.record(v.string(), v.pipe(v.string(), v.regex(/^[A-Za-z0-9+/]+$/))),
});
export type Likeness = v.InferOutput<typeof Likeness>;

/** What the user has said about sharing one fact. It travels in backups and through sync. */
export const FactMarks = v.object({
  space: v.optional(v.string()),
  neverShare: v.optional(v.boolean()),
  /** With `neverShare`. A mark that arrives without one is given it once its fact is found. */
  likeness: v.optional(Likeness),
});
export type FactMarks = v.InferOutput<typeof FactMarks>;

/** Two devices' marks on one fact as one: whatever either withholds, in the space of `preferred`. */
export function bothFactMarks(other: FactMarks, preferred: FactMarks): FactMarks {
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
  const merged = Object.entries(restored).map(([key, marks]) => [key, bothFactMarks(marks, own[key] ?? marks)]);
  return { ...own, ...Object.fromEntries(merged) };
}
