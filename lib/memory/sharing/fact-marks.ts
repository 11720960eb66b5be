import * as v from 'valibot';

/** What the user has said about sharing one fact. It travels in backups and through sync. */
export const FactMarks = v.object({ space: v.optional(v.string()), neverShare: v.optional(v.boolean()) });
export type FactMarks = v.InferOutput<typeof FactMarks>;

/** Two devices' marks on one fact as one: whatever either withholds, in the space of `preferred`. */
export function bothFactMarks(other: FactMarks, preferred: FactMarks): FactMarks {
  return { space: preferred.space ?? other.space, neverShare: other.neverShare || preferred.neverShare };
}

/** `own` with the marks of a backup. */
export function withFactMarks(
  own: Record<string, FactMarks>,
  restored: Record<string, FactMarks>,
): Record<string, FactMarks> {
  const merged = Object.entries(restored).map(([key, marks]) => [key, bothFactMarks(marks, own[key] ?? marks)]);
  return { ...own, ...Object.fromEntries(merged) };
}
