import type { Field } from '../../lib/core/forms/field';
import type { Item } from '../../lib/core/item';
import type { Withheld } from '../../lib/core/sharing/policy';
import type { PlanRow, Proposal } from '../../lib/protocol/engine/types';
import type { FieldState, FillObstacle, PageForm } from '../../lib/protocol/forms';

/** Why a row was not filled. */
export type Miss = FillObstacle | 'withheld' | 'redacted';

/** What the user has done to a row, and what Fill made of it. `picked` and `released` name a proposal as `nameOf` does. */
export type FillChoice = {
  isTicked?: boolean;
  picked?: string;
  edit?: { text: string; items: Item[] };
  released?: string;
  obstacle?: Miss;
};

/** A row of the view. `proposal` is what would be written, with the user's changes. */
export type FillLine = Pick<PlanRow, 'kind' | 'question' | 'proposals' | 'doubt'> & {
  key: number;
  field: Field;
  standing: FieldState;
  proposal?: Proposal;
  isReleased: boolean;
  isTicked: boolean;
  obstacle?: Miss;
};

export const filledTextOf = ({ value, spellings }: Proposal): string => value ?? spellings[0] ?? '';
export const fieldNameOf = ({ spellings }: Proposal): string => spellings.join('\n');

/** Which fields get a row depends on the page alone, since pointing at a row marks its field. */
export const isListed = ({ field, standing }: PageForm['fields'][number]): boolean =>
  standing !== 'hidden' && !/^(?:checkbox|file|range|color|search)$/.test(field.type);

/** `withheld` is the verdict on an edited value. */
export function fillLineOf(
  { key, field, standing }: PageForm['fields'][number],
  row: PlanRow,
  choice: FillChoice = {},
  withheld?: Withheld,
): FillLine {
  const { kind, question, proposals } = row;
  const { edit, obstacle } = choice;
  const picked = proposals.find((each) => fieldNameOf(each) === choice.picked) ?? proposals[0];
  const proposal =
    picked && edit
      ? { origin: picked.origin, value: edit.text, spellings: [edit.text], items: edit.items, withheld }
      : picked;
  const isReleased = proposal !== undefined && choice.released === fieldNameOf(proposal);
  // A list may get its options later, but a text box that takes no spelling never will.
  const fits = proposal !== undefined && (proposal.value !== undefined || field.type === 'select');
  const isFree = fits && (standing === 'empty' || standing === 'secret') && (!proposal.withheld || isReleased);
  return {
    key,
    field,
    standing,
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

/** The log gets the part of a fact that is written, such as the year of a birth date, and not the whole. */
export function fillItemsOf(proposal: Proposal): Item[] {
  const [only, ...others] = proposal.items;
  return only?.factId && others.length === 0 ? [{ ...only, text: filledTextOf(proposal) }] : proposal.items;
}
