/** `label` lies between 0 and 1. */
export type Example = { row: ArrayLike<number>; label: number; weight: number };
