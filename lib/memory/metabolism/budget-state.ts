import { dayMs } from '../../core/calendar';
import { budgets } from '../../core/storage-budget';
import type { ForgetCounts } from './habits';

const daysLogged = 30;

export type DayOfWork = { at: number; summaries: number; gists: number; characters: number };

/** The stored state of shortening. It holds no content. */
export type BudgetState = {
  /** In passages. */
  budget: number;
  /** The user has agreed that text may be dropped over the budget. */
  agreed: boolean;
  forgets: ForgetCounts;
  /** Latest first. */
  log: DayOfWork[];
};

export const newBudgetState: BudgetState = { budget: budgets.usual, agreed: false, forgets: {}, log: [] };

export function withWork(state: BudgetState, work: DayOfWork): BudgetState {
  const at = new Date(work.at).setHours(0, 0, 0, 0);
  const { summaries = 0, gists = 0, characters = 0 } = state.log.find((each) => each.at === at) ?? {};
  const today = {
    at,
    summaries: summaries + work.summaries,
    gists: gists + work.gists,
    characters: characters + work.characters,
  };
  return { ...state, log: [today, ...state.log.filter((each) => each.at < at && each.at > at - daysLogged * dayMs)] };
}

export function checkedBudget(budget: number): number {
  if (Number.isInteger(budget) && budget >= budgets.least && budget <= budgets.most) return budget;
  const [least, most] = [budgets.least, budgets.most].map((limit) => limit.toLocaleString('en'));
  throw new Error(`The budget must be a whole number of passages from ${least} to ${most}.`);
}
