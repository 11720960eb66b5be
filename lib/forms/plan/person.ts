import { type Fact, self } from '../../memory/facts/fact';
import { nameParts } from '../../memory/facts/read/name-parts';
import { type Slot, slots } from '../../memory/facts/slots';

/** `home`, `work`, or the user's word for someone else, such as `sister`. */
export type Identity = string;

/** The subject of the facts that make up the work address. */
const office = 'office';

/** A value, and the facts that it comes from. */
export type Known = { value: string; facts: Fact[] };

/** Latest first. */
export type Person = { all(slot: Slot): Known[]; one(slot: Slot): Known | undefined; past(slot: Slot): Known[] };

const atWork: Partial<Record<Slot, Slot>> = { email: 'workEmail', phone: 'workPhone' };
const isOwn = (identity: Identity): boolean => identity === 'home' || identity === 'work';

/** Whose fact a value in this slot is, and in which slot, when it is filled or entered as `identity`. */
export function placeOf(slot: Slot, identity: Identity): Pick<Fact, 'subject' | 'slot'> {
  if (identity !== 'work') return { subject: isOwn(identity) ? self : identity, slot };
  return { subject: slots[slot].group === 'home' ? office : self, slot: atWork[slot] ?? slot };
}

/** Home, work where anything is known of it, and anyone who has a name and a way to be reached. */
export function identitiesIn(facts: Fact[]): Identity[] {
  const current = facts.filter(({ status }) => status === 'current');
  const hasWork = current.some(
    ({ subject, slot }) => subject === office || (subject === self && /^work[A-Z]|^employer/.test(slot)),
  );
  const reachable = current.filter(
    ({ subject, slot }) => subject !== self && subject !== office && slots[slot].sensitive === 'contact',
  );
  return ['home', ...(hasWork ? ['work'] : []), ...new Set(reachable.map(({ subject }) => subject))];
}

export function personOf(facts: Fact[], identity: Identity): Person {
  const held = ({ subject, slot }: Pick<Fact, 'subject' | 'slot'>, status: Fact['status'] = 'current'): Known[] =>
    facts
      .filter((fact) => fact.subject === subject && fact.slot === slot && fact.status === status)
      .sort((a, b) => b.from - a.from)
      .map((fact) => ({ value: fact.value, facts: [fact] }));
  function all(slot: Slot): Known[] {
    const own = held(placeOf(slot, identity));
    if (isOwn(identity) && atWork[slot]) return [...own, ...held(placeOf(slot, identity === 'work' ? 'home' : 'work'))];
    if (own.length > 0 || (slot !== 'givenName' && slot !== 'familyName')) return own;
    return all('name').flatMap(({ facts: [name] }) =>
      name ? nameParts(name).flatMap((part) => (part.slot === slot ? [{ value: part.value, facts: [name] }] : [])) : [],
    );
  }
  return { all, one: (slot) => all(slot)[0], past: (slot) => held(placeOf(slot, identity), 'past') };
}
