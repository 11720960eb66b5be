/** An id that only counts rows. Version 1 stored such ids, and so do exports that give none. */
export const isRowNumber = (id: string): boolean => /^turn-\d+$/.test(id);

/** The id that the answer to a prompt has, or will have. */
export const answerIdOf = (promptId: string): string => `${promptId}:answer`;
