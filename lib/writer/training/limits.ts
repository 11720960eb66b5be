/** The most that one training set draws on, and the most examples that the writer is asked to vary. */
export const trainingLimits = { sources: 1_000, passagesPerSource: 3, facts: 500, changes: 200, varied: 300 };
