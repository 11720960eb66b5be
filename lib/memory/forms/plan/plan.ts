import type { Fact } from '../../../core/fact';
import type { FillIdentity } from '../../../core/forms/identity';
import type { FieldKind } from '../../../core/forms/kinds';
import { factItem, type Item } from '../../../core/item';
import type { Withheld } from '../../../core/sharing/policy';
import { type FillDoubt, identityFor, otherThanOwn } from './doubts';
import { fittedToField } from './fit';
import { type PlacedField, questionOf } from './layout';
import { personOf } from './person';
import { isEastern, type SpelledValue, valuesFor } from './shape';

export type Proposal = {
  /** What to type, or the text of the option to choose. Undefined while the field takes none of its spellings. */
  value?: string;
  /** For a list whose options come later, or are only drawn once it is opened: see `optionFor`. */
  spellings: string[];
  /** What must be released before it is written. */
  items: Item[];
  origin: 'fact' | 'answer' | 'passage';
  /** An organisation that a reused answer names, other than the one that is asking. */
  namesOther?: string;
  withheld?: Withheld;
};

/** `ticked`: its first proposal is safe to fill without a closer look. A secret has no proposals. */
export type PlanRow = { kind: FieldKind; question: string; proposals: Proposal[]; ticked: boolean; doubt?: FillDoubt };

/** One row for each field, in their order. */
export type FillPlan = { rows: PlanRow[]; identities: FillIdentity[] };

/** A past fact, such as an earlier job, is released without its id, since only current facts pass the check. */
const itemOf = (fact: Fact): Item => ({ ...factItem(fact), ...(fact.status === 'past' && { factId: undefined }) });

export function proposalOf({ spellings, facts }: SpelledValue, { field }: PlacedField): Proposal {
  return { value: fittedToField(spellings, field), spellings, items: [...new Set(facts)].map(itemOf), origin: 'fact' };
}

function doubtAbout(placed: PlacedField, identity: FillIdentity, value: string): FillDoubt | undefined {
  const { field, kind, near } = placed;
  const other = otherThanOwn(placed);
  if (other === 'another-time' || (other && /^(?:home|work)$/.test(identity))) return other;
  if (kind === 'name' && !/\s/.test(value) && !isEastern(value)) return 'part-of-name';
  const isOrder = !field.required && near.has('postal-code') && !near.has('organization-title');
  return kind === 'organization' && identity === 'home' && isOrder ? 'private-order' : undefined;
}

/** The row for a field that asks for a known kind of thing. The other of home and work comes as a second choice. */
export function rowFromFacts(placed: PlacedField, facts: Fact[], identity: FillIdentity): PlanRow {
  const chosen = identityFor(placed, identity);
  const own = valuesFor(personOf(facts, chosen), placed);
  const other = { home: 'work', work: 'home' }[chosen];
  const all = [...own, ...(other ? valuesFor(personOf(facts, other), placed) : [])];
  const proposals = all
    .filter(({ spellings }, at) => all.findIndex((each) => each.spellings.join() === spellings.join()) === at)
    .map((shaped) => proposalOf(shaped, placed));
  const doubt = own[0] && doubtAbout(placed, chosen, own[0].spellings[0] ?? '');
  return { kind: placed.kind, question: questionOf(placed.field), proposals, ticked: own.length > 0 && !doubt, doubt };
}
