export const budgets = { least: 10_000, usual: 250_000, most: 1_000_000 } as const;
export const rescueDays = 7;
