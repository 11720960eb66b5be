import { type Fact, self } from '../../../core/fact';
import { type FillIdentity, factPlaceOf, isOwn, office } from '../../../core/forms/identity';
import { type Slot, slots } from '../../../core/slots';
import { nameParts } from '../../facts/read/name-parts';

/** A value, and the facts that it comes from. */
export type KnownValue = { value: string; facts: Fact[] };

/** Latest first. */
export type Person = {
  all(slot: Slot): KnownValue[];
  one(slot: Slot): KnownValue | undefined;
  past(slot: Slot): KnownValue[];
};

/** The identities to fill a form as: home, work if anything is known of it, and other people with a contact detail. */
export function identitiesIn(facts: Fact[]): FillIdentity[] {
  const current = facts.filter(({ status }) => status === 'current');
  const hasWork = current.some(
    ({ subject, slot }) => subject === office || (subject === self && /^work[A-Z]|^employer/.test(slot)),
  );
  const reachable = current.filter(
    ({ subject, slot }) => subject !== self && subject !== office && slots[slot].sensitive === 'contact',
  );
  return ['home', ...(hasWork ? ['work'] : []), ...new Set(reachable.map(({ subject }) => subject))];
}

export function personOf(facts: Fact[], identity: FillIdentity): Person {
  const held = ({ subject, slot }: Pick<Fact, 'subject' | 'slot'>, status: Fact['status'] = 'current'): KnownValue[] =>
    facts
      .filter((fact) => fact.subject === subject && fact.slot === slot && fact.status === status)
      .sort((a, b) => b.from - a.from)
      .map((fact) => ({ value: fact.value, facts: [fact] }));
  function all(slot: Slot): KnownValue[] {
    const own = held(factPlaceOf(slot, identity));
    if (isOwn(identity) && slots[slot].forms.atWork)
      return [...own, ...held(factPlaceOf(slot, identity === 'work' ? 'home' : 'work'))];
    if (own.length > 0 || (slot !== 'givenName' && slot !== 'familyName')) return own;
    return all('name').flatMap(({ facts: [name] }) =>
      name ? nameParts(name).flatMap((part) => (part.slot === slot ? [{ value: part.value, facts: [name] }] : [])) : [],
    );
  }
  return { all, one: (slot) => all(slot)[0], past: (slot) => held(factPlaceOf(slot, identity), 'past') };
}
