import { type Fact, self } from '../fact';
import { type Slot, slots } from '../slots';

/** `home`, `work`, or the user's word for someone else, such as `sister`. */
export type FillIdentity = string;

/** The subject of the facts that make up the work address. */
export const office = 'office';

export const isOwn = (identity: FillIdentity): boolean => identity === 'home' || identity === 'work';

/** Whose fact a value in this slot is, and in which slot, when it is filled or entered as `identity`. */
export function factPlaceOf(slot: Slot, identity: FillIdentity): Pick<Fact, 'subject' | 'slot'> {
  if (identity !== 'work') return { subject: isOwn(identity) ? self : identity, slot };
  return { subject: slots[slot].group === 'home' ? office : self, slot: slots[slot].forms.atWork || slot };
}
