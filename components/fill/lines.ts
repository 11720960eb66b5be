import type { Field } from '../../lib/core/forms/field';
import type { Item } from '../../lib/core/item';
import type { Withheld } from '../../lib/core/sharing/policy';
import type { PlanRow, Proposal } from '../../lib/protocol/engine/types';
import type { FieldState, FillObstacle, PageForm } from '../../lib/protocol/forms';

/** Why a row was not filled. */
export type FillFailure = FillObstacle | 'withheld' | 'redacted';

/**
 * The user's changes to a row, and why filling it failed, if it did. `picked` and `released` hold a `proposalKeyOf`.
 */
export type FillChoice = {
  isTicked?: boolean;
  picked?: string;
  edit?: { text: string; items: Item[] };
  released?: string;
  obstacle?: FillFailure;
};

/** A row of the view. `proposal` is what would be written, with the user's changes. */
export type FillLine = Pick<PlanRow, 'kind' | 'question' | 'proposals' | 'doubt'> & {
  key: number;
  field: Field;
  state: FieldState;
  proposal?: Proposal;
  isReleased: boolean;
  isTicked: boolean;
  obstacle?: FillFailure;
};

export const filledTextOf = ({ value, spellings }: Proposal): string => value ?? spellings[0] ?? '';
export const proposalKeyOf = ({ spellings }: Proposal): string => spellings.join('\n');

/**
 * Whether a field gets a row. This must not depend on the memory, because the page can see a row's field being
 * highlighted.
 */
export const isListed = ({ field, state }: PageForm['fields'][number]): boolean =>
  state !== 'hidden' && !/^(?:checkbox|file|range|color|search)$/.test(field.type);

/** `withheld` is the verdict on an edited value. */
export function fillLineOf(
  { key, field, state }: PageForm['fields'][number],
  row: PlanRow,
  choice: FillChoice = {},
  withheld?: Withheld,
): FillLine {
  const { kind, question, proposals } = row;
  const { edit, obstacle } = choice;
  const picked = proposals.find((each) => proposalKeyOf(each) === choice.picked) ?? proposals[0];
  const proposal =
    picked && edit
      ? { origin: picked.origin, value: edit.text, spellings: [edit.text], items: edit.items, withheld }
      : picked;
  const isReleased = proposal !== undefined && choice.released === proposalKeyOf(proposal);
  // A list may get its options later, but a text box that takes no spelling never will.
  const fits = proposal !== undefined && (proposal.value !== undefined || field.type === 'select');
  const isFree = fits && (state === 'empty' || state === 'secret') && (!proposal.withheld || isReleased);
  return {
    key,
    field,
    state,
    kind,
    question,
    proposals,
    doubt: row.doubt,
    proposal,
    isReleased,
    obstacle,
    isTicked: isFree && (choice.isTicked ?? row.ticked),
  };
}

/**
 * The items to release for a proposal. Of a fact, only the part that is written is logged, such as the year of a birth
 * date.
 */
export function fillItemsOf(proposal: Proposal): Item[] {
  const [only, ...others] = proposal.items;
  return only?.factId && others.length === 0 ? [{ ...only, text: filledTextOf(proposal) }] : proposal.items;
}
